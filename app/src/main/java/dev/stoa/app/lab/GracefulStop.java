package dev.stoa.app.lab;

import dev.stoa.app.cli.ExitStatus;
import dev.stoa.app.simulation.Simulation;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While it is open, Ctrl-C stops a simulation and then keeps the JVM alive until the results so far are out. */
final class GracefulStop implements AutoCloseable {
    private static final long GRACE_SECONDS = 30;

    private final CountDownLatch reported = new CountDownLatch(1);

    GracefulStop(Simulation simulation) {
        Thread hook = new Thread(() -> {
            simulation.stop();
            try {
                if (!reported.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
                    Runtime.getRuntime().halt(ExitStatus.INTERRUPTED);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** The hook stays, and returns at once: it cannot be removed once the JVM is on its way out. */
    @Override
    public void close() {
        reported.countDown();
    }
}
