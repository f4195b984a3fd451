package dev.stoa.api.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines of a bounded length, and can wait for a line and for something else at once. One thread reads from it.
 * Only {@link #awaitLine} reads ahead, by one line.
 */
public final class LineInput {
    private final Reader in;
    private final int longest;
    private @Nullable CompletableFuture<Optional<String>> ahead;
    private boolean woken;

    /** Of a line that is too long, the first {@code longest} characters are kept. */
    public LineInput(Reader in, int longest) {
        this.in = new BufferedReader(in);
        this.longest = longest;
    }

    /**
     * Returns the next line, with no line feed and no byte order mark, or nothing at the end of the input.
     *
     * @throws UncheckedIOException if the input cannot be read
     */
    public Optional<String> readLine() {
        CompletableFuture<Optional<String>> begun = ahead;
        ahead = null;
        try {
            return begun == null ? read() : begun.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Waits until {@link #readLine} would return at once, which gives true, or until a {@link #wake}, which comes first and gives false. */
    @SuppressWarnings("FutureReturnValueIgnored") // A failure to read is thrown by readLine.
    public synchronized boolean awaitLine() {
        if (ahead == null) {
            ahead = CompletableFuture.supplyAsync(this::read, LineInput::startThread);
            ahead.whenComplete((line, failure) -> signal());
        }
        try {
            while (!woken && !ahead.isDone()) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        boolean hasLine = !woken;
        woken = false;
        return hasLine;
    }

    /** Ends the present or the next wait in {@link #awaitLine}. Any thread may call it. */
    public synchronized void wake() {
        woken = true;
        notifyAll();
    }

    private synchronized void signal() {
        notifyAll();
    }

    private static void startThread(Runnable reading) {
        Thread thread = new Thread(reading, "stoa-line");
        thread.setDaemon(true);
        thread.start();
    }

    private Optional<String> read() {
        return readLine(in, longest);
    }

    /** Reads one line as the other {@code readLine} does, and nothing beyond it. */
    public static Optional<String> readLine(Reader in, int longest) {
        StringBuilder line = new StringBuilder();
        try {
            int next = in.read();
            if (next < 0) {
                return Optional.empty();
            }
            for (; next >= 0 && next != '\n'; next = in.read()) {
                if (line.length() < longest && next != 0xfeff) {
                    line.append((char) next);
                }
            }
            return Optional.of(line.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
