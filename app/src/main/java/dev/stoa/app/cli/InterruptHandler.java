package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.ExitStatus;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jline.utils.Signals;

/**
 * Makes Ctrl-C stop a simulation or a tournament and not the JVM, so that the results so far come out whole. A shutdown hook would not
 * do: Java cannot start to draw a chart while it shuts down.
 */
final class InterruptHandler {
    private static final long GRACE_SECONDS = 30;

    /** Each signal with the status that a shell gives a process which it ends. */
    private static final Map<String, Integer> STATUSES = Map.of("HUP", 129, "INT", ExitStatus.INTERRUPTED, "TERM", 143);

    private final CompletableFuture<Integer> status = new CompletableFuture<>();

    private InterruptHandler() {}

    /** Only a command that has the process's own streams takes its signals too. */
    static InterruptHandler of(CommandContext context) {
        InterruptHandler handler = new InterruptHandler();
        if (context.streams().attached()) {
            handler.listen();
        }
        return handler;
    }

    private void listen() {
        STATUSES.forEach((signal, exitStatus) -> Signals.register(signal, () -> {
            status.complete(exitStatus);
            CompletableFuture.delayedExecutor(GRACE_SECONDS, TimeUnit.SECONDS)
                    .execute(() -> Runtime.getRuntime().halt(exitStatus));
        }));
    }

    /** Stops the games at a signal, or at once if one has come. */
    @SuppressWarnings("FutureReturnValueIgnored") // Stopping cannot fail.
    void stops(Runnable stop) {
        status.thenRun(stop);
    }

    int statusOr(int usual) {
        return status.getNow(usual);
    }
}
