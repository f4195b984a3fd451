package dev.stoa.zombie.village;

import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.Person;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** What a game's tools can be used on, and what they do. */
public final class Toolbox {
    private final Map<String, Tool> tools = new LinkedHashMap<>();
    private final Map<String, Integer> counts;
    private final Kinds kinds;
    private final IntUnaryOperator firstHealth;

    /**
     * The tools keep the order of the content, since the order of keys in JSON means nothing.
     *
     * @param counts how many there are of each tool
     * @param firstHealth what each seat's person began with; they can be healed up to that, if it is more than their kind's
     */
    public Toolbox(Map<String, Integer> counts, List<Tool> known, Kinds kinds, IntUnaryOperator firstHealth) {
        known.stream().filter(tool -> counts.containsKey(tool.id())).forEach(tool -> tools.put(tool.id(), tool));
        this.counts = counts;
        this.kinds = kinds;
        this.firstHealth = firstHealth;
    }

    public List<Tool> all() {
        return List.copyOf(tools.values());
    }

    public Tool get(String id) {
        Tool tool = tools.get(id);
        if (tool == null) {
            throw new IllegalArgumentException("The game has no tool '" + id + "'.");
        }
        return tool;
    }

    /** Refuses a saved bag or effect that names a tool which the game does not have. */
    public void requireKnown(List<String> bag, List<LastingEffect> effects) {
        bag.forEach(this::get);
        effects.forEach(effect -> get(effect.tool()));
    }

    public List<String> fullBag() {
        return tools.keySet().stream()
                .flatMap(id -> Collections.nCopies(counts.getOrDefault(id, 0), id).stream())
                .toList();
    }

    /** Whether a tool would change anything for the person in a place. */
    boolean canUse(Tool tool, Village village, int place) {
        Person person = village.places().get(place);
        if (!person.isAlive() || !tool.worksOn(person.kind())) {
            return false;
        }
        return village.placeAhead(place, tool.swap()) != place
                || (tool.lasts() && !effectsAt(village, place).contains(tool))
                || !treated(tool, person).equals(person);
    }

    Village use(Tool tool, Village village, int seat) {
        int place = village.placeOf(seat);
        int newPlace = village.placeAhead(place, tool.swap());
        List<Person> places = new ArrayList<>(village.places());
        places.set(place, treated(tool, places.get(place)));
        Collections.swap(places, place, newPlace);
        List<String> bag = new ArrayList<>(village.bag());
        bag.remove(tool.id());
        List<LastingEffect> effects = new ArrayList<>(village.effects());
        if (tool.lasts()) {
            int lastRound =
                    tool.rounds().map(rounds -> village.round() + rounds).orElse(Village.MOST_ROUNDS);
            effects.add(new LastingEffect(tool.id(), tool.wall() ? newPlace : seat, lastRound));
        }
        return new Village(village.round(), places, bag, effects);
    }

    private Person treated(Tool tool, Person person) {
        Kind kind = tool.into().map(kinds::named).orElse(person.kind());
        int most = Math.max(person.health(), Math.max(kind.health(), firstHealth.applyAsInt(person.seat())));
        return new Person(person.seat(), kind, Math.min(most, person.health() + tool.heal())).hurt(tool.damage());
    }

    /** The tools that are at work on whoever stands in a place. */
    public List<Tool> effectsAt(Village village, int place) {
        List<Tool> found = new ArrayList<>();
        for (LastingEffect effect : village.effects()) {
            if (placeOf(effect, village) == place) {
                found.add(get(effect.tool()));
            }
        }
        return found;
    }

    public int placeOf(LastingEffect effect, Village village) {
        return get(effect.tool()).wall() ? effect.holder() : village.placeOf(effect.holder());
    }
}
