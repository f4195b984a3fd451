package dev.stoa.rpg;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.rpg.content.EffectUse;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the effects that can never do anything where a pack has put them. */
final class UselessEffects {
    /** Gives 1 to what does not outlast a fight. */
    private static final Appraisal FLEETING = new Appraisal() {
        @Override
        public double minor() {
            return 0;
        }

        @Override
        public double condition(String condition, int amount, int rounds) {
            return 1;
        }

        @Override
        public double cleansing() {
            return 1;
        }
    };

    private UselessEffects() {}

    static List<Flaw> in(Content content) {
        List<Flaw> notes = new ArrayList<>();
        for (EffectUse use : EffectUse.allIn(content)) {
            for (int i = 0; i < use.effects().size(); i++) {
                Effect effect = use.effects().get(i);
                String subject = "Effect " + (i + 1) + " of '" + use.entry().id() + "' can do nothing: ";
                use.whyUseless(effect, content)
                        .or(() -> use.moment().flatMap(moment -> whyUselessAt(moment, effect)))
                        .ifPresent(reason -> notes.add(Flaw.note(use.entry(), subject + reason + ".")));
            }
        }
        content.all(Perk.class).stream()
                .filter(UselessEffects::givesNothing)
                .forEach(perk -> notes.add(Flaw.note(
                        perk, "The perk '" + perk.id() + "' gives nothing; give it stats, defence or effects.")));
        return notes;
    }

    private static boolean givesNothing(Perk perk) {
        return perk.allTriggers().isEmpty()
                && perk.skill().isEmpty()
                && perk.defence() == 0
                && perk.stats().values().stream().allMatch(gain -> gain == 0);
    }

    private static Optional<String> whyUselessAt(Moment moment, Effect effect) {
        if (moment == Moment.FELL && effect.on() == Effect.Aim.TARGET) {
            return Optional.of("its target is the one who has just fainted");
        }
        return moment == Moment.VICTORY && (effect.on().hostile() || effect.worth(FLEETING) > 0)
                ? Optional.of("after a victory no foe is left, and every condition ends")
                : Optional.empty();
    }
}
