package dev.stoa.zombie.ring;

/** Which seats still hold a living person. The seat past the last counts as taken, so that every search ends. */
final class Seats {
    private final long[] taken;

    /** All are empty at first. */
    Seats(int size) {
        taken = new long[size / Long.SIZE + 1];
        take(size);
    }

    void take(int seat) {
        taken[seat >>> 6] |= 1L << seat;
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
