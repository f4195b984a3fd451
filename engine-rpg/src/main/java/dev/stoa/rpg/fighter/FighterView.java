package dev.stoa.rpg.fighter;

import dev.stoa.rpg.content.HeldTrigger;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A hero or a monster, with what only the game's own scenes and bots read of it. */
public interface FighterView extends Combatant {
    ConditionsView conditions();

    @Override
    default boolean hasCondition(String condition) {
        return conditions().has(condition);
    }

    @Override
    default int amountOf(String condition) {
        return conditions().active().stream()
                .filter(each -> each.condition().id().equals(condition))
                .mapToInt(ConditionsView.Active::amount)
                .sum();
    }

    /** All that it has which can set off effects, in the order in which they go off. */
    List<HeldTrigger> triggers();

    /** Those for some moments whose requirements hold against a target. The {@code element} is that of the blow, if it is a spell. */
    default List<HeldTrigger> triggersDue(Set<Moment> moments, Combatant target, Optional<String> element, int round) {
        List<HeldTrigger> held = triggers();
        List<HeldTrigger> due = new ArrayList<>(0);
        for (HeldTrigger each : held) {
            if (moments.contains(each.trigger().when()) && each.trigger().holds(this, target, element, round)) {
                due.add(each);
            }
        }
        return due;
    }

    @Override
    default boolean hasModifier(Modifier modifier) {
        return conditions().with(modifier) != null;
    }
}
