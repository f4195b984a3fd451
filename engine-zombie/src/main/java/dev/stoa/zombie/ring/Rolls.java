package dev.stoa.zombie.ring;

import dev.stoa.api.dice.Dice;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The game's rolls below 100, made a batch ahead and used in order. An attack can then look at the next roll whether
 * or not it uses it, which saves a branch that the processor would guess wrong half of the time.
 */
public final class Rolls {
    private static final int BATCH = 64;

    /** Follows the batch. It is below any chance, so it stops any loop that only wounds. */
    private static final byte EXHAUSTED = -1;

    private final Dice dice;

    // A round's inner loop reads these directly.
    final byte[] batch = new byte[BATCH + 1];
    int used = BATCH;

    public Rolls(Dice dice) {
        this.dice = dice;
        batch[BATCH] = EXHAUSTED;
    }

    /** Goes on with what {@link #unused} gave. */
    public Rolls(Dice dice, byte[] unused) {
        this(dice);
        if (unused.length > BATCH
                || IntStream.range(0, unused.length).anyMatch(i -> unused[i] < 0 || unused[i] >= 100)) {
            throw new IllegalArgumentException("The saved rolls are not rolls below 100.");
        }
        used -= unused.length;
        System.arraycopy(unused, 0, batch, used, unused.length);
    }

    /** Returns the next roll, and uses it up if {@code count} is 1 but not if it is 0. */
    int take(int count) {
        if (used == BATCH) {
            refill();
        }
        int roll = batch[used];
        used += count;
        return roll;
    }

    private void refill() {
        Dice source = dice;
        for (int i = 0; i < BATCH; i++) {
            batch[i] = (byte) source.below(100);
        }
        used = 0;
    }

    /** The rolls that were made but not used yet. */
    public byte[] unused() {
        return Arrays.copyOfRange(batch, used, BATCH);
    }
}
