package dev.stoa.app.server.guard;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.function.Supplier;

/** A share of the processor. Work is counted when it is done, and whoever has used more than the share then waits. */
public final class CpuBudget {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final double NANOS_A_PERCENT = 1e7;

    private final TokenBucket nanos;

    /** Allows a percentage of one core on average, and a burst beyond that. */
    public CpuBudget(int percent, Duration burst) {
        nanos = new TokenBucket((double) burst.toNanos(), percent * NANOS_A_PERCENT);
    }

    /** The time that the current thread has had on the processor. */
    public static long threadNanos() {
        return THREADS.getCurrentThreadCpuTime();
    }

    static long threadNanos(Thread thread) {
        return THREADS.getThreadCpuTime(thread.getId());
    }

    public <T> T metered(Supplier<T> work) {
        long before = threadNanos();
        try {
            return work.get();
        } finally {
            charge(threadNanos() - before);
        }
    }

    /** Counts some nanoseconds of work, and returns the {@link #pause}. */
    public Duration charge(long used) {
        return nanos.take((double) used);
    }

    /** How long to wait before more work is within the share. */
    public Duration pause() {
        return nanos.debt();
    }
}
