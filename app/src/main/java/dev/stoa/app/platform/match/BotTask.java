package dev.stoa.app.platform.match;

import dev.stoa.api.host.HostException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** A bot that is thinking about a move or a hint, on a shared thread. */
final class BotTask<T> {
    private final FutureTask<T> thinking;

    private BotTask(Supplier<T> job, Runnable whenDone) {
        thinking = new FutureTask<>(job::get) {
            @Override
            protected void done() {
                if (!isCancelled()) {
                    whenDone.run();
                }
            }
        };
    }

    /** {@code whenDone} runs on the bot's thread once it has chosen or failed. */
    static <T> BotTask<T> start(Supplier<T> job, Executor pool, Runnable whenDone) {
        BotTask<T> task = new BotTask<>(job, whenDone);
        pool.execute(task.thinking);
        return task;
    }

    boolean isDone() {
        return thinking.isDone();
    }

    /** Returns the choice if it comes in time and is still wanted. If the bot failed, this throws. */
    Optional<T> await(Duration wait) {
        try {
            return Optional.of(thinking.get(wait.toMillis(), TimeUnit.MILLISECONDS));
        } catch (TimeoutException | CancellationException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof HostException failure
                    ? failure
                    : new HostException("A bot failed: " + e.getCause() + ".", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new HostException("Stoa was interrupted while a bot was thinking.", e);
        }
    }

    void cancel() {
        thinking.cancel(true);
    }
}
