package dev.stoa.app.server.guard;

import dev.stoa.api.host.HostException;
import dev.stoa.app.platform.game.ExpendableThread;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives up on a mode's code that does not come back. It interrupts the thread, and if that does not help, has the thread's owner do
 * without it. Java cannot stop such a thread, so a mode that has kept a few is not run again: first for the player whose games they were, and in the end for anyone.
 */
public final class Watchdog {
    /** How often {@link #check} is to be called. */
    public static final Duration INTERVAL = Duration.ofSeconds(1);

    private static final int MOST_LOST_FOR_A_PLAYER = 2;
    private static final int MOST_LOST_FOR_A_MODE = 8;

    private final int limitSeconds;
    private final ServerLog log;
    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();

    /** The threads that have not come back, each with what it was working for. */
    private final Map<Thread, Subject> lost = new ConcurrentHashMap<>();

    /** Whose work is watched. The mode's id is empty for work on files alone. */
    public record Subject(String modeId, String player) {}

    public Watchdog(int limitSeconds, ServerLog log) {
        this.limitSeconds = limitSeconds;
        this.log = log;
    }

    /** Does work on this thread. If it is given up, {@code whenHung} is called on another, and this throws should the work ever end. */
    public <T> T run(Subject subject, Supplier<T> work, Consumer<HostException> whenHung) {
        Watch watch = new Watch(subject, whenHung);
        watches.add(watch);
        try {
            return work.get();
        } finally {
            watches.remove(watch);
            watch.end();
        }
    }

    /** Refuses a mode that has kept too many threads. */
    public void requireUsable(Subject subject) {
        boolean forAll = lost.values().stream()
                        .filter(each -> each.modeId().equals(subject.modeId()))
                        .count()
                >= MOST_LOST_FOR_A_MODE;
        if (!subject.modeId().isEmpty()
                && (forAll || Collections.frequency(lost.values(), subject) >= MOST_LOST_FOR_A_PLAYER)) {
            throw new HostException("The mode '" + subject.modeId() + "' has hung too often"
                    + (forAll ? ", so it is off" : " in the games of " + subject.player() + ", so those are off")
                    + " until the server is started again.");
        }
    }

    public void check() {
        watches.forEach(Watch::check);
    }

    private final class Watch {
        private final Thread thread = Thread.currentThread();
        private final Subject subject;
        private final Consumer<HostException> whenHung;
        private long cpuAtLastCheck = -1;
        private long ageNanos;
        private @Nullable HostException failure;
        private boolean ended;

        Watch(Subject subject, Consumer<HostException> whenHung) {
            this.subject = subject;
            this.whenHung = whenHung;
        }

        synchronized void check() {
            if (ended) {
                return;
            }
            HostException hung = failure;
            if (hung == null) {
                grow();
            } else if (lost.putIfAbsent(thread, subject) == null && thread instanceof ExpendableThread expendable) {
                elsewhere(() -> expendable.giveUp(hung));
            }
        }

        /** Work that only waits for a core is not hanging, so on a busy machine such time counts for a tenth. */
        private void grow() {
            long cpu = CpuBudget.threadNanos(thread);
            if (cpuAtLastCheck >= 0) {
                ageNanos += thread.getState() == Thread.State.RUNNABLE
                        ? Math.max(cpu - cpuAtLastCheck, INTERVAL.toNanos() / 10)
                        : INTERVAL.toNanos();
            }
            cpuAtLastCheck = Math.max(0, cpu);
            if (ageNanos >= TimeUnit.SECONDS.toNanos(limitSeconds)) {
                giveUp();
            }
        }

        private void giveUp() {
            HostException hung = new HostException("The game of '" + subject.modeId() + "' did not answer within "
                    + limitSeconds + " s, so it was stopped. The moves before are kept.");
            Throwable place = new TimeoutException(thread.getName());
            place.setStackTrace(thread.getStackTrace());
            log.write("failure: " + hung.getMessage(), place);
            failure = hung;
            elsewhere(() -> whenHung.accept(hung));
            thread.interrupt();
        }

        synchronized void end() {
            ended = true;
            if (failure != null) {
                Thread.interrupted();
                lost.remove(thread);
                throw failure;
            }
        }

        private void elsewhere(Runnable work) {
            new ExpendableThread(work, "stoa-watchdog", cause -> {}).start();
        }
    }
}
