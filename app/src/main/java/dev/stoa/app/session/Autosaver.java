package dev.stoa.app.session;

import dev.stoa.app.match.Guard;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes saves on a thread of its own. Only the newest save waits, so a slow disk holds nothing up. */
final class Autosaver {
    private final SaveSlot slot;
    private final Consumer<String> notices;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "stoa-saver");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicReference<@Nullable Save> unwritten = new AtomicReference<>();

    /** Signals and a closed terminal end the JVM through its hooks. */
    private final Thread onExit = new Thread(this::flush, "stoa-last-save");

    private @Nullable String failure;

    Autosaver(SaveSlot slot, Consumer<String> notices) {
        this.slot = slot;
        this.notices = notices;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    String name() {
        return slot.name();
    }

    void offer(Save save) {
        unwritten.set(save);
        writer.execute(this::flush);
    }

    /** Writes the newest save unless it is written. Returns why that failed, if it did; the next call tries again. */
    synchronized Optional<String> flush() {
        Save save = unwritten.get();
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
                report("Writing it failed: " + Guard.describe(e) + ".");
            }
        }
        return Optional.ofNullable(failure);
    }

    private void report(@Nullable String now) {
        if (!Objects.equals(now, failure)) {
            notices.accept(now == null ? "Saving works again." : "The game is not saved. " + now);
        }
        failure = now;
    }

    /** Returns why the last save could not be written, if it could not. */
    synchronized Optional<String> close() {
        Optional<String> last = flush();
        unwritten.set(null);
        writer.shutdown();
        slot.close();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyExiting) {
            return last;
        }
        return last;
    }
}
