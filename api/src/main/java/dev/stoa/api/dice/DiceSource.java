package dev.stoa.api.dice;

import dev.stoa.api.internal.SplitMixDice;
import dev.stoa.api.value.Value;

/** Makes and restores dice. A mode that must roll as some other program does binds its own in its Guice module. */
public interface DiceSource {
    /** {@return the source of {@link Dice#seeded}, which a mode gets unless it binds another} */
    static DiceSource standard() {
        return SplitMixDice.SOURCE;
    }

    /**
     * Makes dice for a new game.
     *
     * @param seed from {@link #minSeed} to {@link #maxSeed}
     * @return new dice
     */
    Dice seeded(long seed);

    /**
     * Makes dice that go on from a saved state.
     *
     * @param state what {@link Dice#state} gave
     * @return new dice
     */
    Dice restore(Value state);

    /** {@return the least seed that this source takes} */
    default long minSeed() {
        return Long.MIN_VALUE;
    }

    /** {@return the greatest seed that this source takes} */
    default long maxSeed() {
        return Long.MAX_VALUE;
    }
}
