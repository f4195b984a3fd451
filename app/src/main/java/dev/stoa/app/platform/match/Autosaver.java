package dev.stoa.app.platform.match;

import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.text.DebugLog;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a match's saves in the background. Only the newest save waits, so a slow disk holds no turn up. After a
 * failure it keeps trying.
 */
final class Autosaver {
    private static final long RETRY_SECONDS = 2;

    /** A writer that woke at once could take the core on which the turn is being drawn. */
    static final Duration AFTER_FRAME = Duration.ofMillis(15);

    /** Where the recording has the turns meanwhile, this bounds what a power cut can lose. */
    static final Duration NOW_AND_THEN = Duration.ofSeconds(10);

    private final SaveSlot slot;
    private final BooleanSupplier flushRecording;
    private final Consumer<String> notices;
    private final ScheduledExecutorService writer;
    private final AtomicReference<@Nullable Save> unwritten = new AtomicReference<>();

    private final AtomicBoolean scheduled = new AtomicBoolean();
    private volatile @Nullable String failure;
    private boolean retrying;
    private boolean closed;

    /** {@code flushRecording} comes before each save, and tells whether the recording is all written. */
    Autosaver(
            SaveSlot slot, ScheduledExecutorService writer, BooleanSupplier flushRecording, Consumer<String> notices) {
        this.flushRecording = flushRecording;
        this.slot = slot;
        this.notices = notices;
        this.writer = writer;
    }

    String name() {
        return slot.name();
    }

    /** Has a save written after a delay, or a newer one that has come by then. */
    @SuppressWarnings("FutureReturnValueIgnored") // A failure is reported through the notices.
    void offer(Save save, Duration delay) {
        unwritten.set(save);
        if (!scheduled.getAndSet(true) || delay.equals(AFTER_FRAME)) {
            writer.schedule(
                    () -> {
                        scheduled.set(false);
                        flush();
                    },
                    delay.toMillis(),
                    TimeUnit.MILLISECONDS);
        }
    }

    /** Writes the newest save unless it is written. Returns why that failed, if it did. */
    @SuppressWarnings("FutureReturnValueIgnored") // A retry reports through the notices.
    synchronized Optional<String> flush() {
        if (closed) {
            return failure();
        }
        Save save = unwritten.get();
        boolean recorded = flushRecording.getAsBoolean();
        if (save != null) {
            try {
                slot.write(save);
                unwritten.compareAndSet(save, null);
                report(null);
            } catch (StoreException e) {
                report(e.sentence());
            } catch (OutOfMemoryError e) {
                report("There is not enough memory to write it.");
            } catch (RuntimeException | StackOverflowError e) {
                report("Writing it failed: " + ModeGuard.describe(e) + ".");
            }
        }
        if ((failure != null || !recorded) && !retrying) {
            retrying = true;
            writer.schedule(this::retry, RETRY_SECONDS, TimeUnit.SECONDS);
        }
        return failure();
    }

    private synchronized void retry() {
        retrying = false;
        flush();
    }

    /** Why the last try failed, if it did. It waits for nothing. */
    Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    private void report(@Nullable String now) {
        String before = failure;
        failure = now; // A session that the notice wakes reads this.
        if (!Objects.equals(now, before)) {
            notices.accept(now == null ? "Saving works again." : "The game is not saved. " + now);
        }
    }

    /** Writes the newest save, and puts the list of its moves into the same file. */
    synchronized Optional<String> writeLast() {
        Optional<String> last = flush();
        try {
            if (!closed) {
                slot.compact();
            }
        } catch (StoreException | OutOfMemoryError e) {
            DebugLog.trace(e); // The save and its moves file still hold the whole game.
        }
        return last;
    }

    /** Returns why the last save could not be written, if it could not. */
    synchronized Optional<String> close() {
        Optional<String> last = writeLast();
        closed = true;
        slot.close();

        return last;
    }
}
