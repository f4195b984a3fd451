package dev.stoa.app.platform.game;

import dev.stoa.api.host.HostException;
import java.util.function.Consumer;

/** A daemon thread that runs modes' code, and whose owner can do without it. Java cannot stop a thread that loops for ever. */
public final class ExpendableThread extends Thread {
    private final Consumer<HostException> whenLost;

    /** {@code whenLost} does what the thread will never come back to do. It runs on another thread. */
    public ExpendableThread(Runnable task, String name, Consumer<HostException> whenLost) {
        super(task, name);
        this.whenLost = whenLost;
        setDaemon(true);
    }

    public void giveUp(HostException cause) {
        whenLost.accept(cause);
    }
}
