package dev.stoa.zombie.village.view;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.zombie.ring.AttackListener;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.view.AttackNarrator;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.LastingEffect;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import java.util.function.Function;

/** The words for tools and rounds. */
public final class VillageText {
    private VillageText() {}

    /** A decision as an action, such as {@code Serum on Ada}, which stands on its person in the {@link RingGrid}. */
    public static Action action(VillageRules rules, Village village, Decision decision) {
        if (decision.tool().isEmpty()) {
            return Action.of(VillageRules.WAIT, "Wait").withKey('w');
        }
        Tool tool = decision.tool().get();
        Action action = Action.of(
                rules.id(decision),
                tool.name() + (tool.swap() == 0 ? " on " : " ") + targets(rules, village, decision));
        Cell from = RingGrid.cellOf(
                village.placeOf(decision.seat()), village.places().size());
        Cell to = RingGrid.cellOf(decision.newPlace(village), village.places().size());
        return from.equals(to) ? action.at(from) : action.moving(from, to);
    }

    /** Such as {@code Ada}, or for a swap, {@code Ada and Bo}. */
    static String targets(VillageRules rules, Village village, Decision decision) {
        int other = village.places().get(decision.newPlace(village)).seat();
        return other == decision.seat() ? rules.name(other) : rules.name(decision.seat()) + " and " + rules.name(other);
    }

    /** Says so if a tool has felled its person. */
    public static void tellFall(VillageRules rules, Decision decision, Village prepared, Log log) {
        if (decision.tool().isPresent() && !prepared.person(decision.seat()).isAlive()) {
            log.say(Style.DANGER, () -> rules.name(decision.seat()) + " falls.");
        }
    }

    /** A last blow gets no figure, since it may be more than the health that was left. */
    public static AttackListener narrator(VillageRules rules, Log log) {
        Function<Person, String> names = person -> rules.name(person.seat());
        AttackListener usual = new AttackNarrator(rules.kinds(), names, log);
        return (attacker, before, after) -> {
            if (after.isAlive()) {
                usual.attacked(attacker, before, after);
            } else {
                log.say(Style.DANGER, () -> names.apply(attacker) + " fells " + names.apply(before) + ".");
            }
        };
    }

    /** The tools that are at work, each after two spaces. One that lasts to the game's last round gets no round. */
    public static Text effects(VillageRules rules, Village village, int lastRound) {
        Text effects = Text.EMPTY;
        for (LastingEffect effect : village.effects()) {
            Tool tool = rules.tools().get(effect.tool());
            Person holder = village.places().get(rules.tools().placeOf(effect, village));
            if (holder.isAlive()) {
                effects = effects.then(
                        "  " + tool.name() + " (" + tool.glyph() + "): " + rules.name(holder.seat())
                                + (effect.lastRound() < lastRound ? ", to round " + effect.lastRound() : "") + ".",
                        Style.MUTED);
            }
        }
        return effects;
    }
}
