package dev.stoa.api.game;

/** A snapshot is whole, but this version of its mode cannot read it. The host leaves such a save alone. */
public final class SnapshotVersionException extends IllegalArgumentException {
    /**
     * Refuses a snapshot.
     *
     * @param found the snapshot's version
     * @param expected the version that the mode reads
     */
    public SnapshotVersionException(int found, int expected) {
        super("It was made by " + (found > expected ? "a newer" : "an older") + " version of its mode (state version "
                + found + ", where this one reads " + expected + ").");
    }
}
