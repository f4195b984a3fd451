package dev.stoa.app.platform.plugin;

import dev.stoa.data.text.DebugLog;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a stranger's code on a thread of its own, so that neither a throw nor an endless loop stops Stoa. */
public final class TimeLimitedCall {
    private static final long POLL_MILLIS = 100;

    private TimeLimitedCall() {}

    /** The code failed; the message says how, for the end of a sentence. */
    public static final class Failure extends Exception {
        Failure(String reason, Throwable cause) {
            super(reason, cause);
        }
    }

    /** Is asked now and then while the code runs. */
    public interface Watchdog {
        /** Returns why to wait no longer, for the middle of a sentence, or nothing to go on. */
        Optional<String> giveUp(Duration elapsed);
    }

    public static <T> T run(Duration timeout, Callable<T> code) throws Failure {
        return run(
                elapsed -> elapsed.compareTo(timeout) < 0
                        ? Optional.empty()
                        : Optional.of("it did not finish within " + timeout.toSeconds() + " seconds"),
                code);
    }

    public static <T> T run(Watchdog watchdog, Callable<T> code) throws Failure {
        FutureTask<T> task = new FutureTask<>(code);
        Thread thread = new Thread(task, "stoa-trial");
        thread.setDaemon(true);
        thread.start();
        long began = System.nanoTime();
        while (true) {
            try {
                return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (ExecutionException e) {
                Throwable thrown = Objects.requireNonNullElse(e.getCause(), e);
                DebugLog.trace(thrown);
                throw new Failure(FailureText.of(thrown), thrown);
            } catch (TimeoutException e) {
                Optional<String> reason = watchdog.giveUp(Duration.ofNanos(System.nanoTime() - began));
                if (reason.isPresent()) {
                    e.setStackTrace(thread.getStackTrace());
                    task.cancel(true);
                    DebugLog.trace(e);
                    throw new Failure(
                            reason.get() + ", and was still running" + FailureText.where(e.getStackTrace()) + ".", e);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new Failure("it was interrupted.", e);
            }
        }
    }
}
