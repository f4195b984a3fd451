package dev.stoa.app.platform.match;

import dev.stoa.api.host.HostException;
import dev.stoa.app.platform.game.Supervisor;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a match take one thing at a time. It is reentrant, as a monitor is, but it can be broken: when a mode hangs with
 * the lock held, the threads that wait for it get a failure, and are free again.
 */
public final class MatchLock {
    private final Supervisor supervisor;
    private final List<Consumer<HostException>> breakListeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Thread owner;
    private @Nullable HostException broken;

    /** A listener that can be taken away again. */
    public interface Registration {
        void cancel();
    }

    public MatchLock(Supervisor supervisor) {
        this.supervisor = supervisor;
    }

    Supervisor supervisor() {
        return supervisor;
    }

    /** Has a listener called once the lock is broken, after those that were added later. It must not need the lock. */
    public Registration onBreak(Consumer<HostException> listener) {
        HostException already;
        synchronized (this) {
            already = broken;
            if (already == null) {
                breakListeners.add(0, listener);
            }
        }
        if (already != null) {
            listener.accept(already);
        }
        return () -> breakListeners.remove(listener);
    }

    /**
     * Does some work under the lock.
     *
     * @throws HostException if the lock is broken
     */
    public <T> T call(Supplier<T> work) {
        if (Thread.currentThread().equals(owner)) {
            return work.get();
        }
        acquire();
        try {
            return supervisor.run(work, this::breakWith);
        } finally {
            release();
        }
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /** For work that is of no use once the match has been given up. */
    public void runUnlessBroken(Runnable work) {
        try {
            run(work);
        } catch (HostException e) {
            if (!isBroken()) {
                throw e;
            }
        }
    }

    private synchronized boolean isBroken() {
        return broken != null;
    }

    private synchronized void acquire() {
        boolean interrupted = false;
        while (owner != null && broken == null) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true; // A bot's thread is interrupted whenever its move is no longer wanted.
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (broken != null) {
            throw broken;
        }
        owner = Thread.currentThread();
    }

    private synchronized void release() {
        owner = null;
        notifyAll();
    }

    /** Gives the match up, whoever holds the lock. */
    void breakWith(HostException cause) {
        synchronized (this) {
            if (broken != null) {
                return;
            }
            broken = cause;
            notifyAll();
        }
        breakListeners.forEach(listener -> listener.accept(cause));
    }
}
