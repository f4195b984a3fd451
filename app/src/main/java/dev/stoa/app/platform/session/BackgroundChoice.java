package dev.stoa.app.platform.session;

import dev.stoa.api.game.Hint;
import dev.stoa.api.host.HostException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** A bot's choice, thought out on a thread of its own. */
final class BackgroundChoice {
    private final FutureTask<Hint> thinking;

    BackgroundChoice(Supplier<Hint> question) {
        thinking = new FutureTask<>(question::get);
        Thread thread = new Thread(thinking, "stoa-bot");
        thread.setDaemon(true);
        thread.start();
    }

    /** Gives the choice if it comes in time, and throws what the bot's guard threw. */
    Optional<Hint> await(Duration wait) {
        try {
            return Optional.of(thinking.get(wait.toMillis(), TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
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
