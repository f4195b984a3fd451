package dev.stoa.app.server.ssh;

import dev.stoa.app.server.guard.CpuBudget;
import java.util.concurrent.locks.LockSupport;

/** Charges the work of a connection's own thread to its player, and makes that thread wait while the player is over their share. */
final class CpuThrottle {
    /** A wait is at most so many times the work before it, so that a key stays quick while the player's bots use up the share. */
    private static final int LONGEST_WAIT_FACTOR = 32;

    private final CpuBudget budget;
    private final Thread thread = Thread.currentThread();
    private long charged;

    /** It is made on the connection's thread. */
    CpuThrottle(CpuBudget budget) {
        this.budget = budget;
    }

    /** Is called after each piece of output, when the thread holds no match's lock. On other threads it does nothing. */
    void pay() {
        if (Thread.currentThread().equals(thread)) {
            long used = charge();
            LockSupport.parkNanos(Math.min(budget.pause().toNanos(), LONGEST_WAIT_FACTOR * used));
        }
    }

    /** Charges the work since the last time without waiting, and returns its nanoseconds. Only the connection's thread calls it. */
    long charge() {
        long used = CpuBudget.threadNanos() - charged;
        charged += used;
        budget.charge(used);
        return used;
    }
}
