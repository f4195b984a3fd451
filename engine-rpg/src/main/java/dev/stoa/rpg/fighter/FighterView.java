package dev.stoa.rpg.fighter;

import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Modifier;

/** A hero or a monster, with what only the game's own scenes and bots read of it. */
public interface FighterView extends Combatant {
    ConditionsView conditions();

    @Override
    default boolean has(String condition) {
        return conditions().has(condition);
    }

    @Override
    default int amountOf(Modifier modifier) {
        return conditions().amount(modifier);
    }
}
