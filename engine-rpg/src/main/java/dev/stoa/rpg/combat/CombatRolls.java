package dev.stoa.rpg.combat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Effect;
import java.util.Optional;

/** Decides the chances of a deed: by the dice in play, and for the worst in a forecast. */
interface CombatRolls {
    boolean chance(int percent);

    /** Whether a trigger goes off that has a chance below 100. */
    default boolean triggerChance(int percent) {
        return chance(percent);
    }

    /** Gives the raw damage of a blow that has hit. */
    int raw(Blow blow);

    /** Deals a blow's damage. */
    void hurt(Fighter target, int damage);

    /** Hears of each effect, with its place in its list, as it comes to each fighter. It is {@code direct} unless a trigger has set it off. */
    default void before(Fighter user, int index, Effect effect, Fighter reached, Optional<Blow> blow, boolean direct) {}

    /** Where the lines of mechanics go, given where all others do. */
    default Log logOfMechanics(Log log) {
        return log;
    }

    static CombatRolls of(Dice dice) {
        return new CombatRolls() {
            @Override
            public boolean chance(int percent) {
                return dice.chance(percent);
            }

            @Override
            public int raw(Blow blow) {
                return dice.between(blow.minRaw(), blow.maxRaw());
            }

            @Override
            public void hurt(Fighter target, int damage) {
                target.hurt(damage);
            }
        };
    }
}
