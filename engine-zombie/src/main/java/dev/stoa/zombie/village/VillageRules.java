package dev.stoa.zombie.village;

import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.AttackListener;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.ring.PlainRing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What can be done in a village, and what follows from it. The games, their previews and their bots all call this, so a forecast cannot differ
 * from the turn.
 *
 * @param names those of the persons, by seat
 */
public record VillageRules(Kinds kinds, List<String> names, Toolbox tools, RollTable rolls) {
    /** The id of the action that uses no tool. */
    public static final String WAIT = "wait";

    /** In the order of the alphabet, so that a ring reads in the order of its attacks. */
    public static final List<String> USUAL_NAMES = List.of(
            "Ada Bo Cleo Dan Eva Finn Gus Hana Ivo Jo Kit Lea Max Nia Otto Pia Quin Rosa Sam Tia Uma Vic Wes Zoe"
                    .split(" "));

    public String name(int seat) {
        return names.get(seat);
    }

    /** Waiting, and then each of some tools on each person in turn. */
    public List<Decision> decisions(Village village, List<Tool> usable) {
        List<Decision> decisions = new ArrayList<>(List.of(Decision.WAIT));
        for (Tool tool : usable) {
            boolean isLeft = village.bag().contains(tool.id());
            for (int place = 0; isLeft && place < village.places().size(); place++) {
                if (tools.canUse(tool, village, place)) {
                    decisions.add(new Decision(
                            Optional.of(tool), village.places().get(place).seat()));
                }
            }
        }
        return decisions;
    }

    /** The id of a decision's action, such as {@code serum:ada}. */
    public String id(Decision decision) {
        return decision.tool()
                .map(tool -> tool.id() + ":" + name(decision.seat()).toLowerCase(Locale.ROOT))
                .orElse(WAIT);
    }

    /** The village once a tool is used, before the round. */
    public Village prepare(Village village, Decision decision) {
        return decision.tool()
                .map(tool -> tools.use(tool, village, decision.seat()))
                .orElse(village);
    }

    public Village playRound(Village village, AttackListener listener) {
        List<Person> places = new ArrayList<>(village.places());
        new PlainRing(kinds, places.size(), village.living(), new ToolAttacks(kinds, rolls, tools, village))
                .playRound((attacker, before, after) -> {
                    places.set(village.placeOf(after.seat()), after);
                    listener.attacked(attacker, before, after);
                });
        int round = village.round() + 1;
        List<LastingEffect> effects = new ArrayList<>(village.effects());
        effects.removeIf(effect -> effect.lastRound() <= round);
        return new Village(round, places, village.bag(), effects);
    }

    /** Uses a tool and plays the round, with nobody watching. */
    public Village after(Village village, Decision decision) {
        return playRound(prepare(village, decision), (attacker, before, after) -> {});
    }

    /** What a person's attack in some round would turn a target into, if anything. No move changes that. */
    public Optional<Kind> conversion(Person attacker, Kind target, int round) {
        Person attacked = PlainRing.attack(kinds, rolls.of(attacker.seat(), round), attacker, new Person(0, target, 1));
        return Optional.of(attacked.kind()).filter(kind -> !kind.equals(target));
    }
}
