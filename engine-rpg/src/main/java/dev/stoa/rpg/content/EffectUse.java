package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * One list of effects in an entry.
 *
 * @param moment when it goes off, if it is a trigger's
 */
public record EffectUse(Entry entry, List<Effect> effects, Optional<Moment> moment) {
    public static List<EffectUse> allIn(Content content) {
        List<EffectUse> uses = new ArrayList<>();
        Stream.of(Perk.class, Relic.class, Weapon.class, Armor.class, Condition.class)
                .<TriggerSource>flatMap(type -> content.all(type).stream())
                .forEach(source -> source.allTriggers()
                        .forEach(trigger ->
                                uses.add(new EffectUse(source, trigger.effects(), Optional.of(trigger.when())))));
        BiConsumer<Entry, List<Effect>> add =
                (entry, effects) -> uses.add(new EffectUse(entry, effects, Optional.empty()));
        content.all(Ability.class).forEach(entry -> add.accept(entry, entry.effects()));
        content.all(Spell.class).forEach(entry -> add.accept(entry, entry.effects()));
        content.all(Potion.class).forEach(entry -> add.accept(entry, entry.effects()));
        content.all(Move.class).forEach(entry -> add.accept(entry, entry.effects()));
        return uses;
    }

    /** Why one of its effects can do nothing for whoever may use it. A hero or a monster may have a condition. */
    public Optional<String> whyUseless(Effect effect, Content content) {
        return effect.whyUseless(!(entry instanceof Move), content)
                .filter(any -> !(entry instanceof Condition)
                        || effect.whyUseless(false, content).isPresent());
    }
}
