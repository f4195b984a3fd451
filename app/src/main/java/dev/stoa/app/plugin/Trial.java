package dev.stoa.app.plugin;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a stranger's code on a thread of its own, so that neither a throw nor an endless loop stops Stoa. */
public final class Trial {
    private Trial() {}

    /** The code failed; the message says how, for the end of a sentence. */
    public static final class Failure extends Exception {
        Failure(String reason, Throwable cause) {
            super(reason, cause);
        }
    }

    public static <T> T run(Duration patience, Callable<T> code) throws Failure {
        FutureTask<T> task = new FutureTask<>(code);
        Thread thread = new Thread(task, "stoa-trial");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Throwable thrown = Objects.requireNonNullElse(e.getCause(), e);
            throw new Failure(Diagnosis.of(thrown), thrown);
        } catch (TimeoutException e) {
            task.cancel(true);
            throw new Failure("it did not finish within " + patience.toSeconds() + " seconds.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("it was interrupted.", e);
        }
    }
}
