package dev.stoa.app.cli;

/** Work that must be done even if a signal or a closed terminal ends the JVM, until it is cancelled. */
final class ShutdownHook {
    private final Thread thread;

    ShutdownHook(String name, Runnable work) {
        thread = new Thread(work, name);
        try {
            Runtime.getRuntime().addShutdownHook(thread);
        } catch (IllegalStateException alreadyExiting) {
            // It is too late for the work, and the caller has more important things to finish.
        }
    }

    void cancel() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException alreadyExiting) {
            // The work is running, which does no harm.
        }
    }
}
