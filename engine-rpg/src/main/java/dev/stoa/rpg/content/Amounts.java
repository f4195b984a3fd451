package dev.stoa.rpg.content;

import dev.stoa.rpg.spi.Blow;

/** Limits and arithmetic that keep every figure far from overflow, however long a game goes on. */
public final class Amounts {
    /** The largest figure that a pack may write. */
    public static final int MOST_WRITTEN = 1_000_000;

    public static final int MOST = Blow.MAX_DAMAGE;

    public static final int TOP_LEVEL = 9_999;

    /** The most heroes in a party and monsters in a fight, which is what the smallest screen holds. */
    public static final int MOST_IN_A_SIDE = 3;

    private Amounts() {}

    public static int clamp(long amount) {
        return (int) Math.max(0, Math.min(MOST, amount));
    }

    /** Rounds down. */
    public static int percent(long amount, int percent) {
        return clamp(amount * percent / 100);
    }

    static void requireRange(int minDamage, int maxDamage) {
        if (minDamage > maxDamage) {
            throw new IllegalArgumentException(
                    "minDamage (" + minDamage + ") cannot be above maxDamage (" + maxDamage + ").");
        }
    }
}
