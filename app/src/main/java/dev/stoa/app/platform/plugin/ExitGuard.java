package dev.stoa.app.platform.plugin;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A shutdown hook that notices when a mode, and not Stoa, called {@code System.exit}. Java cannot refuse the call, so
 * this names the jar and changes the exit status.
 */
public final class ExitGuard extends Thread {
    private static final long TIMEOUT_MILLIS = 5000;

    private final Thread main = Thread.currentThread();
    private final ExitedJars exited;
    private final Consumer<String> errors;
    private final int status;

    /** The main thread makes it. */
    public ExitGuard(ExitedJars exited, Consumer<String> errors, int status) {
        super("stoa-exit-guard");
        this.exited = exited;
        this.errors = errors;
        this.status = status;
    }

    @Override
    public void run() {
        Map<Thread, StackTraceElement[]> stacks = Thread.getAllStackTraces();
        for (Map.Entry<Thread, StackTraceElement[]> thread : stacks.entrySet()) {
            StackTraceElement[] stack = thread.getValue();
            if (exitsUnasked(stack)) {
                String sentence = blame(stack, stacks.values().stream().anyMatch(ExitGuard::loadsAPlugin));
                awaitOtherHooks(thread.getKey());
                errors.accept(sentence);
                Runtime.getRuntime().halt(status);
            }
        }
    }

    /** A signal takes another way than {@code Runtime.exit}. */
    private static boolean exitsUnasked(StackTraceElement[] stack) {
        for (int i = 0; i + 2 < stack.length; i++) {
            if (stack[i].getClassName().equals("java.lang.Runtime")
                    && stack[i].getMethodName().equals("exit")) {
                return !stack[i + 2].getClassName().startsWith("dev.stoa.")
                        || jarOf(stack).isPresent();
            }
        }
        return false;
    }

    private static boolean loadsAPlugin(StackTraceElement[] stack) {
        return Stream.of(stack).anyMatch(frame -> frame.getClassName().equals(PluginLoader.class.getName()));
    }

    private static Optional<Path> jarOf(StackTraceElement[] stack) {
        return Stream.of(stack)
                .map(StackTraceElement::getClassLoaderName)
                .filter(name ->
                        name != null && (name.toLowerCase(Locale.ROOT).endsWith(".jar") || new File(name).isAbsolute()))
                .map(Path::of)
                .findFirst();
    }

    private String blame(StackTraceElement[] stack, boolean loading) {
        Optional<Path> jar = jarOf(stack);
        // A folder's time does not follow its classes, so it would stay skipped after it was fixed.
        boolean skipped = loading && jar.filter(Files::isRegularFile).isPresent() && exited.add(jar.get());
        return jar.map(path -> (Files.isDirectory(path) ? "The folder " : "The jar ") + path)
                        .orElse("A mode") + " called System.exit" + FailureText.where(stack)
                + ", which ends Stoa. "
                + (skipped
                        ? "It is skipped from now on, until the file changes."
                        : "A mode must end its game with an Outcome instead.");
    }

    /** They save the game and give the terminal back. All of Stoa's other threads are daemons. */
    private void awaitOtherHooks(Thread exiting) {
        long deadline = System.currentTimeMillis() + TIMEOUT_MILLIS;
        try {
            while (exiting.getState() != Thread.State.WAITING && System.currentTimeMillis() < deadline) {
                Thread.sleep(1); // It waits once it has started every hook.
            }
            for (Thread other : Thread.getAllStackTraces().keySet()) {
                if (!other.isDaemon() && !List.of(this, main, exiting).contains(other)) {
                    other.join(Math.max(1, deadline - System.currentTimeMillis()));
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
