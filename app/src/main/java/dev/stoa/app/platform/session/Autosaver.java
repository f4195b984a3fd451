package dev.stoa.app.platform.session;

import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.text.DebugLog;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes saves on a thread of its own. Only the newest save waits, so a slow disk holds nothing up. After a
 * failure it keeps trying.
 */
final class Autosaver {
    private static final long RETRY_SECONDS = 2;

    /** A writer that woke at once could take the core on which the turn is being drawn. */
    private static final long AFTER_FRAME_MILLIS = 15;

    private final SaveSlot slot;
    private final BooleanSupplier flushRecording;
    private final Consumer<String> notices;
    private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "stoa-saver");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicReference<@Nullable Save> unwritten = new AtomicReference<>();

    private final ShutdownHook onExit;

    private volatile @Nullable String failure;
    private boolean retrying;

    /** {@code flushRecording} comes before each save, and tells whether the recording is all written. */
    Autosaver(SaveSlot slot, BooleanSupplier flushRecording, Consumer<String> notices) {
        this.flushRecording = flushRecording;
        this.slot = slot;
        this.notices = notices;
        this.onExit = new ShutdownHook("stoa-last-save", this::writeLast);
    }

    String name() {
        return slot.name();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure is reported through the notices.
    void offer(Save save) {
        unwritten.set(save);
        writer.schedule(this::flush, AFTER_FRAME_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Writes the newest save unless it is written. Returns why that failed, if it did. */
    @SuppressWarnings("FutureReturnValueIgnored") // A retry reports through the notices.
    synchronized Optional<String> flush() {
        if (writer.isShutdown()) {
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
        if (!Objects.equals(now, failure)) {
            notices.accept(now == null ? "Saving works again." : "The game is not saved. " + now);
        }
        failure = now;
    }

    private synchronized Optional<String> writeLast() {
        Optional<String> last = flush();
        try {
            if (!writer.isShutdown()) {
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
        writer.shutdown();
        slot.close();
        onExit.cancel();
        return last;
    }
}
