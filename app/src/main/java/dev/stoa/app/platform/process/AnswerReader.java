package dev.stoa.app.platform.process;

import dev.stoa.data.text.DebugLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Reads the lines that a process writes, each up to a limit. A blocking read cannot be ended while some helper of the process still holds the pipe, so it is
 * left to another thread. Waking that thread costs more than a quick bot's whole move, so an answer that comes at once is read directly.
 */
final class AnswerReader {
    static final int LONGEST_ANSWER = 4096;

    private static final long QUICK_ANSWER_NANOS = 200_000;
    private static final long POLL_MILLIS = 50;
    private static final Executor READERS = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(job, "stoa-bot-output");
        thread.setDaemon(true);
        return thread;
    });

    private final Process process;
    /** Java closes it when the process exits. Closing it sooner would end the process for the wrong reason. */
    private final InputStream out;

    /** A line of the output, or if it is not {@code whole}, what came before the output ended or grew too long. */
    record Line(String text, boolean whole, boolean tooLong) {}

    AnswerReader(Process process) {
        this.process = process;
        this.out = process.getInputStream();
    }

    /** Waits for a line while the process lives, and for {@code afterExit} more. After a line that is not whole, no other may be asked for. */
    @SuppressWarnings("ThreadPriorityCheck") // Yielding only lends the core to the process; nothing depends on it.
    Line next(Duration afterExit) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            long began = System.nanoTime();
            while (System.nanoTime() - began < QUICK_ANSWER_NANOS) {
                Optional<Line> line = read(bytes, out.available());
                if (line.isPresent()) {
                    return line.get();
                }
                Thread.yield();
            }
            FutureTask<Line> rest =
                    new FutureTask<>(() -> read(bytes, Integer.MAX_VALUE).orElseThrow());
            READERS.execute(rest);
            return await(rest, afterExit);
        } catch (IOException | ExecutionException | TimeoutException e) {
            DebugLog.trace(e); // The caller sees that the process has ended, or has run out of time.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return new Line(bytes.toString(StandardCharsets.UTF_8), false, false);
    }

    /** Adds up to so many bytes to a line, and returns it if they end it. */
    private Optional<Line> read(ByteArrayOutputStream bytes, int most) throws IOException {
        for (int count = 0; count < most; count++) {
            int next = out.read();
            if (next < 0 || next == '\n' || bytes.size() == LONGEST_ANSWER) {
                return Optional.of(
                        new Line(bytes.toString(StandardCharsets.UTF_8), next == '\n', next >= 0 && next != '\n'));
            }
            bytes.write(next);
        }
        return Optional.empty();
    }

    private Line await(Future<Line> line, Duration afterExit)
            throws InterruptedException, ExecutionException, TimeoutException {
        while (process.isAlive()) {
            try {
                return line.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException thinking) {
                // The loop looks whether it is still alive.
            }
        }
        return line.get(afterExit.toMillis(), TimeUnit.MILLISECONDS);
    }
}
