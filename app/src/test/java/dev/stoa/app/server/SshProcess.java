package dev.stoa.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.stoa.app.Cli;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A running ssh, and all that it has printed. Every wait is bounded. */
public final class SshProcess implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private final Process process;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final List<Thread> readers = new ArrayList<>();
    private int objectsSeen;

    /** Unless it {@code reads}, nobody takes what the command prints to stdout. */
    public SshProcess(List<String> command, boolean reads) {
        try {
            ProcessBuilder builder = new ProcessBuilder(command);
            builder.environment().put("TERM", "xterm-256color");
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        copy(process.getErrorStream(), err);
        copy(reads ? process.getInputStream() : InputStream.nullInputStream(), out);
    }

    private void copy(InputStream from, OutputStream to) {
        Thread reader = new Thread(new FutureTask<>(() -> from.transferTo(to)));
        reader.start();
        readers.add(reader);
    }

    public String out() {
        return out.toString(StandardCharsets.UTF_8);
    }

    public String err() {
        return err.toString(StandardCharsets.UTF_8);
    }

    /** Sends text, or as much of it as is taken before the connection ends. */
    public SshProcess send(String text) {
        try {
            process.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException ended) {
            // The test then looks at how it has ended.
        }
        return this;
    }

    public SshProcess await(String text) {
        until(
                () -> out().contains(text) || err().contains(text),
                () -> "ssh never printed '" + text + "':\n" + out() + err());
        return this;
    }

    /** Returns the next object of the JSON protocol that meets a condition, and passes over those before it. */
    public JsonObject next(Predicate<JsonObject> wanted) {
        while (true) {
            until(() -> wholeLines().size() > objectsSeen, () -> "No such object came:\n" + out() + err());
            JsonObject object =
                    JsonParser.parseString(wholeLines().get(objectsSeen++)).getAsJsonObject();
            if (wanted.test(object)) {
                return object;
            }
        }
    }

    public JsonObject next() {
        return next(any -> true);
    }

    public JsonObject ownTurn() {
        return next(object -> !object.getAsJsonArray("actions").isEmpty());
    }

    /** Sends a line, and returns the error that answers it. */
    public String refusal(String line) {
        return send(line + "\n")
                .next(object -> object.has("error"))
                .get("error")
                .getAsString();
    }

    private List<String> wholeLines() {
        String printed = out();
        return printed.substring(0, printed.lastIndexOf('\n') + 1).lines().toList();
    }

    /** Sends the last input, and waits for the end. */
    public Cli.Result finish(String input) {
        send(input);
        try {
            process.getOutputStream().close();
        } catch (IOException ended) {
            // As in send.
        }
        return awaitEnd();
    }

    public Cli.Result awaitEnd() {
        try {
            until(
                    () -> !process.isAlive() && readers.stream().noneMatch(Thread::isAlive),
                    () -> "ssh did not end:\n" + out() + err());
            return new Cli.Result(process.exitValue(), out(), err());
        } finally {
            close();
        }
    }

    /** Stops the client without closing its socket, as a laptop that falls asleep does. */
    public void freeze() {
        assertThat(new SshProcess(List.of("sh", "-c", "kill -STOP " + process.pid()), true)
                        .finish("")
                        .status())
                .isZero();
    }

    @Override
    public void close() {
        process.toHandle().destroyForcibly();
    }

    public static void until(BooleanSupplier condition, Supplier<String> complaint) {
        Instant limit = Instant.now().plus(TIMEOUT);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(limit)) {
                fail(complaint.get());
            }
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
        }
    }
}
