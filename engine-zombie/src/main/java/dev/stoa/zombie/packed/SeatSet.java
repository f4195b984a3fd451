package dev.stoa.zombie.packed;

import java.util.Arrays;
import java.util.BitSet;

/** Which seats still hold a living person. The seat past the last counts as taken, so that every search ends. */
final class SeatSet {
    private final long[] taken;

    private SeatSet(long[] taken, int size) {
        this.taken = taken;
        taken[size >>> 6] |= 1L << size;
    }

    static SeatSet allTaken(int size) {
        long[] taken = new long[size / Long.SIZE + 1];
        Arrays.fill(taken, -1L);
        return new SeatSet(taken, size);
    }

    static SeatSet of(BitSet living, int size) {
        return new SeatSet(Arrays.copyOf(living.toLongArray(), size / Long.SIZE + 1), size);
    }

    boolean isTaken(int seat) {
        return (taken[seat >>> 6] & (1L << seat)) != 0;
    }

    void leave(int seat) {
        taken[seat >>> 6] &= ~(1L << seat);
    }

    /** Returns the first taken seat at or after this one. */
    int nextFrom(int seat) {
        int word = seat >>> 6;
        long bits = taken[word] & (-1L << seat);
        while (bits == 0) {
            bits = taken[++word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }
}
