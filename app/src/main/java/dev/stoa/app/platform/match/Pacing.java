package dev.stoa.app.platform.match;

import dev.stoa.api.internal.match.Pace;

/** What one session has asked of the {@link AutoPlayer}. The match's lock guards it. */
final class Pacing {
    private Pace pace = Pace.PAUSED;
    private long setAt;
    private boolean lendsItsThread;

    Pace pace() {
        return pace;
    }

    /** The {@link System#nanoTime} at which the pace was set. No wait begins before then. */
    long setAt() {
        return setAt;
    }

    void set(Pace wanted) {
        pace = wanted;
        setAt = System.nanoTime();
    }

    /** The match is taking a turn at this pace. */
    void countTurn() {
        pace = pace.afterTurn();
    }

    /**
     * Whether the session's front end blocks in {@link SeatSession#awaitChange}, so that a turn which is due can be taken on that
     * thread. Handing each turn to another thread and back would make a long run a third slower.
     */
    boolean lendsItsThread() {
        return lendsItsThread;
    }

    void lendThread() {
        lendsItsThread = true;
    }
}
