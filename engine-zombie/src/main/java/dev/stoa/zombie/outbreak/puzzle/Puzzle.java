package dev.stoa.zombie.outbreak.puzzle;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.text.Spelling;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.RollTable;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.Toolbox;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** A level with its ring laid out and its rolls drawn: what can be done, what follows, and how it ends. Immutable. */
public final class Puzzle {

    private final Level level;
    private final int seed;

    private final Kind winner;
    private final StartingRing startingRing;

    private final VillageRules rules;

    private Puzzle(Level level, int seed, Kinds kinds, List<Tool> knownTools) {
        Dice dice = Dice.seeded(seed);
        this.level = level;
        this.seed = seed;

        this.winner = kinds.named(level.winner());
        this.startingRing = new StartingRing(level, kinds, dice);
        List<Person> persons = startingRing.persons();
        this.rules = new VillageRules(
                kinds,
                startingRing.names(),
                new Toolbox(level.tools(), knownTools, kinds, seat -> persons.get(seat)
                        .health()),
                // Each person has a stream, so an author who adds a person or a round keeps the other rolls.
                RollTable.roll(persons.size(), 1, level.rounds(), seat -> dice.stream("seat " + seat)));
    }

    /** Makes a level's puzzles, each from a seed. */
    public static IntFunction<Puzzle> maker(Level level, Content content) {
        Kinds kinds = new Kinds(content.all(Kind.class), content.all(Attack.class));
        List<Tool> tools = content.all(Tool.class);
        return seed -> new Puzzle(level, seed, kinds, tools);
    }

    public Village start() {
        return new Village(0, startingRing.persons(), rules.tools().fullBag(), List.of());
    }

    /** Waiting, and then each tool on each person in turn. */
    public List<Decision> decisions(Village village) {
        return rules.decisions(village, rules.tools().all());
    }

    public Optional<Decision> decision(Village village, String id) {
        return decisions(village).stream()
                .filter(decision -> rules.id(decision).equals(id))
                .findFirst();
    }

    /** Takes a whole turn that nobody watches. */
    public Village after(Village village, Decision decision) {
        return rules.after(village, decision);
    }

    /** At least one round is always played. */
    public Optional<Ending> ending(Village village) {
        if (village.round() == 0) {
            return Optional.empty();
        }
        int living = 0;
        int winners = 0;
        for (Person person : village.places()) {
            if (person.isAlive()) {
                living++;
                winners += person.kind().equals(winner) ? 1 : 0;
            } else if (startingRing.wards().contains(person.seat())) {
                return Optional.of(Ending.WARD_FELL);
            }
        }
        if (winners == 0) {
            return Optional.of(Ending.WINNERS_GONE);
        }
        if (living < level.survivors()) {
            return Optional.of(Ending.TOO_FEW_LEFT);
        }
        if (winners == living) {
            return Optional.of(Ending.WON);
        }
        return village.round() >= level.rounds() ? Optional.of(Ending.OUT_OF_ROUNDS) : Optional.empty();
    }

    public boolean isWon(Village village) {
        return ending(village).equals(Optional.of(Ending.WON));
    }

    /** Says why some actions, taken from the start, do not win with the last of them; nothing if they do. */
    public Optional<String> whyNotWonBy(List<String> actionIds) {
        Village village = start();
        for (String id : actionIds) {
            if (ending(village).isPresent()) {
                return Optional.of("the level is over after round " + village.round() + ".");
            }
            Optional<Decision> decision = decision(village, id);
            if (decision.isEmpty()) {
                List<String> possible =
                        decisions(village).stream().map(rules::id).toList();
                return Optional.of(
                        "round " + (village.round() + 1) + " has no action '" + id + "'" + Spelling.hint(id, possible));
            }
            village = after(village, decision.get());
        }
        return isWon(village)
                ? Optional.empty()
                : Optional.of("the level is not won after round " + village.round() + ".");
    }

    /** A village, and then the one after each round in which no tool is used, until the level ends. */
    public List<Village> waitingFrom(Village first) {
        List<Village> villages = new ArrayList<>(List.of(first));
        for (Village last = first; ending(last).isEmpty(); villages.add(last)) {
            last = after(last, Decision.WAIT);
        }
        return villages;
    }

    public boolean isWonByWaiting() {
        List<Village> villages = waitingFrom(start());
        return isWon(villages.get(villages.size() - 1));
    }

    public Level level() {
        return level;
    }

    /** What the order of the ring and the rolls come from. */
    public int seed() {
        return seed;
    }

    public Kind winner() {
        return winner;
    }

    public StartingRing startingRing() {
        return startingRing;
    }

    public VillageRules rules() {
        return rules;
    }
}
