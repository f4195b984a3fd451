package dev.stoa.zombie.ring;

import dev.stoa.api.dice.Dice;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The game's rolls below 100, made a batch ahead and used in order. An attack can then look at the next roll whether
 * or not it uses it, which saves a branch that the processor would guess wrong half of the time.
 */
public final class Rolls {
    static final int BATCH = 64;

    private final Dice dice;

    // A round's inner loop reads these directly.
    final byte[] batch = new byte[BATCH];
    int used;

    public Rolls(Dice dice) {
        this.dice = dice;
        this.used = BATCH;
    }

    /** Goes on with what {@link #unused} gave. */
    public Rolls(Dice dice, byte[] unused) {
        if (unused.length > BATCH
                || IntStream.range(0, unused.length).anyMatch(i -> unused[i] < 0 || unused[i] >= 100)) {
            throw new IllegalArgumentException("The saved rolls are not rolls below 100.");
        }
        this.dice = dice;
        this.used = BATCH - unused.length;
        System.arraycopy(unused, 0, batch, used, unused.length);
    }

    /** Uses the next roll if {@code count} is 1. If it is 0, uses none and returns any number below 100. */
    int take(int count) {
        if (used + count > BATCH) {
            for (int i = 0; i < BATCH; i++) {
                batch[i] = (byte) dice.below(100);
            }
            used = 0;
        }
        int roll = batch[used & (BATCH - 1)];
        used += count;
        return roll;
    }

    /** The rolls that were made but not used yet. */
    public byte[] unused() {
        return Arrays.copyOfRange(batch, used, BATCH);
    }
}
