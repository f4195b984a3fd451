package dev.stoa.rpg;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Perk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finds the effects that can never do anything where a pack has put them. */
final class UselessEffects {
    private UselessEffects() {}

    static List<Flaw> in(Content content) {
        List<Flaw> notes = new ArrayList<>();
        for (Perk perk : content.all(Perk.class)) {
            note(perk, perk.effects(), effect -> whyIdle(effect, true).or(() -> whyIdleAt(perk.when(), effect)), notes);
            if (perk.effects().isEmpty()
                    && perk.defence() == 0
                    && perk.stats().values().stream().allMatch(gain -> gain == 0)) {
                notes.add(Flaw.in(
                        perk, "The perk '" + perk.id() + "' gives nothing; give it stats, defence or effects."));
            }
        }
        content.all(Ability.class)
                .forEach(ability -> note(ability, ability.effects(), effect -> whyIdle(effect, true), notes));
        content.all(Move.class).forEach(move -> note(move, move.effects(), effect -> whyIdle(effect, false), notes));
        return notes;
    }

    private static void note(
            Entry entry, List<Effect> effects, Function<Effect, Optional<String>> whyIdle, List<Flaw> notes) {
        for (int i = 0; i < effects.size(); i++) {
            String subject = "Effect " + (i + 1) + " of '" + entry.id() + "' can do nothing: ";
            whyIdle.apply(effects.get(i)).ifPresent(reason -> notes.add(Flaw.in(entry, subject + reason + ".")));
        }
    }

    private static Optional<String> whyIdle(Effect effect, boolean byHero) {
        if (effect instanceof Effect.Summon && byHero) {
            return Optional.of("only a monster can summon");
        }
        if ((effect instanceof Effect.Drain || effect instanceof Effect.Refresh) && aimedAtFoes(effect) == byHero) {
            return Optional.of("it reaches monsters, which have no magic to "
                    + (effect instanceof Effect.Drain ? "drain" : "refresh"));
        }
        return effect instanceof Effect.Status status
                        && status.amount() == 0
                        && status.condition() != Condition.STUNNED
                        && status.condition() != Condition.TAUNTING
                ? Optional.of("'" + status.condition().word() + "' needs an amount above 0")
                : Optional.empty();
    }

    private static Optional<String> whyIdleAt(Perk.Trigger moment, Effect effect) {
        return moment == Perk.Trigger.VICTORY
                        && (aimedAtFoes(effect) || effect instanceof Effect.Status || effect instanceof Effect.Cleanse)
                ? Optional.of("after a victory no foe is left, and every condition ends")
                : Optional.empty();
    }

    private static boolean aimedAtFoes(Effect effect) {
        return effect.on() == Effect.Aim.TARGET || effect.on() == Effect.Aim.FOES;
    }
}
