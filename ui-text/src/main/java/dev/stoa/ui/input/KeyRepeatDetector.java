package dev.stoa.ui.input;

/**
 * Tells a held key from one that is pressed again, by time alone, since a terminal does not say when a key is let go. A
 * keyboard repeats after a pause, and then much faster than a finger. Times are in milliseconds.
 */
public final class KeyRepeatDetector {
    private static final long SHORTEST_PAUSE = 180;
    private static final long LONGEST_PAUSE = 750;
    private static final long QUICKER_THAN_A_FINGER = 100;

    /** After so many repeats a key is surely held, and a gap of up to {@link #STUTTER} is the link's doing. */
    private static final int STEADY = 3;

    private static final long STUTTER = 200;

    /** What a key's arrival was. */
    public enum Verdict {
        PRESSED,
        /** A second press or a first repeat. Only what follows it can tell. */
        DOUBTFUL,
        REPEATED
    }

    private Key last = Key.of(Key.Type.ENTER);
    private long lastTime;
    private int repeats;

    /** The Enter that started Stoa may still be down at the {@code start}. */
    public KeyRepeatDetector(long start) {
        this.lastTime = start - SHORTEST_PAUSE;
    }

    /** Must see every key. */
    public Verdict judge(InputEvent.Press press) {
        long gap = press.key().equals(last) ? press.time() - lastTime : Long.MAX_VALUE;
        last = press.key();
        lastTime = press.time();
        if (gap < (repeats < STEADY ? QUICKER_THAN_A_FINGER : STUTTER)) {
            repeats++;
            return Verdict.REPEATED;
        }
        repeats = 0;
        return gap >= SHORTEST_PAUSE && gap <= LONGEST_PAUSE ? Verdict.DOUBTFUL : Verdict.PRESSED;
    }
}
