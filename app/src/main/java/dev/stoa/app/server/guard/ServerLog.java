package dev.stoa.app.server.guard;

import dev.stoa.api.host.Printable;
import dev.stoa.app.platform.game.ExpendableThread;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.stream.Collectors;

/** The owner's log of logins, refusals and failures. Each entry is one line that cannot steer a terminal. */
public final class ServerLog implements AutoCloseable {
    private static final int FILE_BYTES = 5 << 20;
    private static final int FILES = 4;
    private static final int MOST_REMEMBERED = 100;
    private static final int LONGEST_ENTRY = 600;
    private static final int MOST_UNPRINTED = 1000;

    private final FileHandler files;
    private final Consumer<String> console;
    private final Set<String> repeated = new LinkedHashSet<>();

    /** A console that nobody reads must not stop the server, so its lines wait here, and are dropped when there are too many. */
    private final ThreadPoolExecutor printer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MOST_UNPRINTED),
            task -> new ExpendableThread(task, "stoa-log", lost -> {}),
            new ThreadPoolExecutor.DiscardPolicy());

    /** Writes to {@code server-0.log} in a folder, which keeps a few older files too, and to a console. */
    public ServerLog(Path folder, Consumer<String> console) throws StoreException {
        this.console = console;
        try {
            Files.createDirectories(folder);
            files = new FileHandler(folder.toString().replace("%", "%%") + "/server-%g.log", FILE_BYTES, FILES, true);
            files.setEncoding(StandardCharsets.UTF_8.name());
        } catch (IOException e) {
            throw StoreException.failed("write", folder, e);
        }
        files.setFormatter(new java.util.logging.Formatter() {
            @Override
            public String format(LogRecord entry) {
                return entry.getMessage() + System.lineSeparator();
            }
        });
    }

    public void write(String entry) {
        String line = Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + safe(entry);
        files.publish(new LogRecord(Level.INFO, line));
        printer.execute(() -> console.accept(line));
    }

    /** For what is noticed again and again, such as a full disk. It is left out while it is among the latest such entries. */
    public void writeOnce(String entry) {
        synchronized (repeated) {
            if (!repeated.add(entry)) {
                return;
            }
            if (repeated.size() > MOST_REMEMBERED) {
                repeated.remove(repeated.iterator().next());
            }
        }
        write(entry);
    }

    /** The stack trace goes to the file alone. */
    public void write(String entry, Throwable failure) {
        write(entry);
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        files.publish(new LogRecord(
                Level.INFO,
                trace.toString()
                        .lines()
                        .map(line -> "    " + safe(line))
                        .collect(Collectors.joining(System.lineSeparator()))));
    }

    private static String safe(String text) {
        return Printable.line(text.length() > LONGEST_ENTRY ? text.substring(0, LONGEST_ENTRY) + "..." : text);
    }

    @Override
    public void close() {
        printer.shutdown();
        try {
            printer.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        files.close();
    }
}
