package dev.stoa.app.platform.process;

import dev.stoa.data.text.DebugLog;
import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process that answers a line with a line. Whatever it does, an exchange ends in time and takes a bounded amount of memory. One thread at a time talks to it. */
final class ChildProcess {

    private static final int ERROR_TAIL = 2048;

    /** How long a process that has closed a stream gets to finish exiting, and its last errors to arrive. */
    private static final Duration EXIT_WAIT = Duration.ofMillis(300);

    private final Process process;
    private final OutputStream in;
    private final AnswerReader answers;
    private final Thread errorReader;
    private final long started = System.nanoTime();
    private volatile String lastErrors = "";
    private volatile OptionalLong deadline = OptionalLong.empty();
    private volatile boolean overdue;
    private volatile List<ProcessHandle> descendants = List.of();
    private boolean hasAnswered;
    private boolean hasHeardAnEnd;

    ChildProcess(Process process, ErrorLog errors) {
        this.process = process;
        this.in = process.getOutputStream();
        this.answers = new AnswerReader(process);
        errorReader = new Thread(() -> readErrors(errors), "stoa-bot-errors");
        errorReader.setDaemon(true);
        errorReader.start();
    }

    private void readErrors(ErrorLog errors) {
        byte[] block = new byte[8192];
        try (InputStream stream = process.getErrorStream()) {
            for (int count = stream.read(block); count >= 0; count = stream.read(block)) {
                errors.append(block, count);
                String text = lastErrors + new String(block, 0, count, StandardCharsets.UTF_8);
                lastErrors = text.substring(Math.max(0, text.length() - ERROR_TAIL));
            }
        } catch (IOException closed) {
            DebugLog.trace(closed); // The process is gone.
        }
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    boolean hasAnswered() {
        return hasAnswered;
    }

    /** Whether it has been told of the end of a game. */
    boolean hasHeardAnEnd() {
        return hasHeardAnEnd;
    }

    boolean ranOutOfTime() {
        return overdue;
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    /** Sends the line that ends a game, which wants no answer. */
    void tell(String line, Duration limit) throws ProcessFailure {
        hasHeardAnEnd = true;
        deadline = OptionalLong.of(System.nanoTime() + limit.toNanos());
        try {
            write(line);
        } finally {
            deadline = OptionalLong.empty();
        }
    }

    /** Sends a line, and returns the answer without the white space around it. {@code late} says what running out of time is. */
    String ask(String line, Duration limit, String late) throws ProcessFailure {
        long end = System.nanoTime() + limit.toNanos();
        deadline = OptionalLong.of(end);
        try {
            write(line);
            String answer = read(late);
            overdue |= System.nanoTime() - end > 0;
            if (overdue) {
                throw failure(late);
            }
            hasAnswered = true;
            return answer;
        } finally {
            deadline = OptionalLong.empty();
        }
    }

    private void write(String line) throws ProcessFailure {
        try {
            in.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            in.flush();
        } catch (IOException closed) {
            throw failure(overdue ? "does not read its input" : ending("closed its input"));
        }
    }

    private String read(String late) throws ProcessFailure {
        AnswerReader.Line line = answers.next(EXIT_WAIT);
        if (line.whole()) {
            return line.text().replace("\uFEFF", "").strip();
        }
        String printed = Problem.quote(line.text());
        if (line.tooLong()) {
            throw failure(
                    "printed more than " + AnswerReader.LONGEST_ANSWER + " bytes with no end of line: " + printed);
        }
        throw failure((overdue ? late : ending("closed its output"))
                + (line.text().isEmpty() ? "" : ", after printing " + printed + " with no end of line"));
    }

    /** Says how the process has exited, or else what it did. */
    private String ending(String otherwise) {
        deadline = OptionalLong.empty();
        return awaitExit(EXIT_WAIT) ? "exited with status " + process.exitValue() : otherwise;
    }

    private ProcessFailure failure(String reason) {
        kill();
        awaitExit(EXIT_WAIT);
        String lastError = lastErrors
                .lines()
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .reduce((earlier, later) -> later)
                .orElse("");
        return new ProcessFailure(reason, lastError);
    }

    boolean awaitExit(Duration wait) {
        try {
            boolean exited = process.waitFor(wait.toNanos(), TimeUnit.NANOSECONDS);
            if (exited) {
                errorReader.join(EXIT_WAIT.toMillis());
            }
            return exited;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Is called often, on another thread. Killing the process is what ends a write that would never return, and the wait for an answer. */
    void killIfOverdue(long now) {
        OptionalLong end = deadline;
        if (end.isPresent() && now - end.getAsLong() > 0) {
            overdue = true;
            kill();
        }
    }

    /** Ends its input, which tells a program to exit, unless it is in the middle of an exchange. */
    void askToExit() {
        try {
            if (deadline.isEmpty()) {
                in.close();
            }
        } catch (IOException gone) {
            DebugLog.trace(gone); // It has exited already.
        }
    }

    /** Kills it, and all that it has started. Any thread may call it. */
    void kill() {
        noteDescendants();
        handle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    /** Once it has exited, what it started can no longer be found, so that is noted beforehand. */
    synchronized void noteDescendants() {
        descendants = Stream.concat(
                        descendants.stream().filter(ProcessHandle::isAlive),
                        process.isAlive() ? process.descendants() : Stream.empty())
                .distinct()
                .toList();
    }

    /** It, and what it was last seen to have started. */
    Stream<ProcessHandle> family() {
        return Stream.concat(Stream.of(handle()), descendants.stream());
    }
}
