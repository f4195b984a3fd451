package dev.stoa.rpg;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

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

    private final Content content;
    private final List<Flaw> notes = new ArrayList<>();

    private UselessEffects(Content content) {
        this.content = content;
    }

    static List<Flaw> in(Content content) {
        UselessEffects found = new UselessEffects(content);
        Stream.of(
                        content.all(Perk.class),
                        content.all(Relic.class),
                        content.all(Weapon.class),
                        content.all(Armor.class))
                .flatMap(List::stream)
                .forEach(found::noteTriggers);
        content.all(Perk.class).forEach(found::noteIfEmpty);
        content.all(Ability.class).forEach(ability -> found.note(ability, ability.effects(), true));
        content.all(Spell.class).forEach(spell -> found.note(spell, spell.effects(), true));
        content.all(Potion.class).forEach(potion -> found.note(potion, potion.effects(), true));
        content.all(Move.class).forEach(move -> found.note(move, move.effects(), false));
        return found.notes;
    }

    private void noteIfEmpty(Perk perk) {
        if (perk.allTriggers().isEmpty()
                && perk.skill().isEmpty()
                && perk.defence() == 0
                && perk.stats().values().stream().allMatch(gain -> gain == 0)) {
            notes.add(
                    Flaw.note(perk, "The perk '" + perk.id() + "' gives nothing; give it stats, defence or effects."));
        }
    }

    private void noteTriggers(TriggerSource source) {
        for (Trigger trigger : source.allTriggers()) {
            note(source, trigger.effects(), effect -> effect.whyUseless(true, content)
                    .or(() -> whyUselessAt(trigger.when(), effect)));
        }
    }

    private void note(Entry entry, List<Effect> effects, boolean byHero) {
        note(entry, effects, effect -> effect.whyUseless(byHero, content));
    }

    private void note(Entry entry, List<Effect> effects, Function<Effect, Optional<String>> whyUseless) {
        for (int i = 0; i < effects.size(); i++) {
            String subject = "Effect " + (i + 1) + " of '" + entry.id() + "' can do nothing: ";
            whyUseless.apply(effects.get(i)).ifPresent(reason -> notes.add(Flaw.note(entry, subject + reason + ".")));
        }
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
