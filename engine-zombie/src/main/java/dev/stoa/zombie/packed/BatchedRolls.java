package dev.stoa.zombie.packed;

import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.ring.Rolls;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The game's rolls below 100, made a batch ahead and used in order. An attack can then look at the next roll whether
 * or not it uses it, which saves a branch that the processor would guess wrong half of the time.
 */
public final class BatchedRolls implements Rolls {
    // Saves and fingerprints hold the unused rolls, so other batch sizes need a new snapshot version.
    private static final int SMALLEST_BATCH = 64;
    private static final int LARGEST_BATCH = 512;

    /** Follows the batch. It is below any chance, so it stops any loop that only wounds. */
    private static final byte EXHAUSTED = -1;

    private final Dice dice;
    private final int size;

    // A round's inner loop reads these directly.
    final byte[] batch;
    int used;

    /** A small ring gets a small batch, since it would leave most of a large one unused. */
    public BatchedRolls(Dice dice, int persons) {
        this.dice = dice;
        this.size = Math.max(SMALLEST_BATCH, Math.min(persons, LARGEST_BATCH));
        this.batch = new byte[size + 1];
        this.used = size;
        batch[size] = EXHAUSTED;
    }

    /** Goes on with what {@link #unused} gave. */
    public BatchedRolls(Dice dice, int persons, byte[] unused) {
        this(dice, persons);
        if (unused.length > size
                || IntStream.range(0, unused.length).anyMatch(i -> unused[i] < 0 || unused[i] >= 100)) {
            throw new IllegalArgumentException("The saved rolls are not rolls below 100.");
        }
        used -= unused.length;
        System.arraycopy(unused, 0, batch, used, unused.length);
    }

    @Override
    public int rollIf(boolean needed) {
        return take(needed ? 1 : 0);
    }

    /** Returns the next roll, and uses it up if {@code count} is 1 but not if it is 0. */
    int take(int count) {
        if (isExhausted()) {
            refill();
        }
        return takeFromBatch(count);
    }

    /** As {@link #take}, for a batch that is not exhausted. */
    int takeFromBatch(int count) {
        int roll = batch[used];
        used += count;
        return roll;
    }

    boolean isExhausted() {
        return used == size;
    }

    void refill() {
        for (int i = 0; i < size; i++) {
            batch[i] = (byte) dice.below(100);
        }
        used = 0;
    }

    /** The rolls that were made but not used yet. */
    public byte[] unused() {
        return Arrays.copyOfRange(batch, used, size);
    }
}
