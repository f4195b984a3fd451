package dev.stoa.rpg.fighter;

import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Modifier;
import java.util.function.Consumer;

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

    /** Hands over all that it has which can set off effects, in the order in which they go off. */
    void forEachTriggerSource(Consumer<TriggerSource> action);

    @Override
    default int amountOf(Modifier modifier) {
        return conditions().amount(modifier);
    }
}
