package dev.stoa.app.platform.process;

import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** All the processes of one command's bots. It starts them, kills those that run out of time, and leaves none behind. */
public final class ChildProcesses implements AutoCloseable {
    private static final long CHECK_MILLIS = 10;
    private static final long DESCENDANTS_MILLIS = 500;

    /** What a program gets at the end, to write what it has learnt. */
    private static final Duration EXIT_WAIT = Duration.ofSeconds(1);

    private final Path logs;
    private final Set<ChildProcess> alive = ConcurrentHashMap.newKeySet();
    private final Map<String, ErrorLog> errors = new ConcurrentSkipListMap<>();
    private final OrphanGuard orphans = new OrphanGuard();
    private Optional<Timer> timer = Optional.empty();
    private boolean closed;

    /** What the processes write to stderr is kept in the folder {@code logs}. */
    public ChildProcesses(Path logs) {
        this.logs = logs;
    }

    /** Starts a command with no shell. Its stderr goes to the log of that name. */
    synchronized ChildProcess start(String logName, List<String> command) throws ProcessFailure {
        if (closed) {
            throw new ProcessFailure("was stopped with Stoa");
        }
        try {
            Process process = new ProcessBuilder(command).start();
            ChildProcess child = new ChildProcess(
                    process, errors.computeIfAbsent(logName, name -> new ErrorLog(logs.resolve(name + ".log"))));
            alive.add(child);
            tellOrphanGuard();
            forgetAtExit(child, process);
            timer = timer.or(() -> Optional.of(startTimer()));
            return child;
        } catch (IOException e) {
            String cause = String.valueOf(
                            Objects.requireNonNullElse(e.getCause(), e).getMessage())
                    .replaceFirst("^.*error[=:] ?\\d+,? *", "");
            throw new ProcessFailure("cannot be started: " + Problem.quote(command.get(0)) + ": " + cause);
        }
    }

    /** The id of a process that has exited may be given to another, which the guard must not kill. */
    @SuppressWarnings("FutureReturnValueIgnored") // Forgetting cannot fail.
    private void forgetAtExit(ChildProcess child, Process process) {
        process.onExit().thenRun(() -> {
            alive.remove(child);
            child.kill();
            child.askToExit();
            tellOrphanGuard();
        });
    }

    private void tellOrphanGuard() {
        orphans.watch(alive.stream().flatMap(ChildProcess::family));
    }

    private Timer startTimer() {
        Timer started = new Timer("stoa-bot-timer", true);
        started.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        long now = System.nanoTime();
                        alive.forEach(child -> child.killIfOverdue(now));
                    }
                },
                CHECK_MILLIS,
                CHECK_MILLIS);
        started.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        alive.forEach(ChildProcess::noteDescendants);
                        tellOrphanGuard();
                    }
                },
                DESCENDANTS_MILLIS,
                DESCENDANTS_MILLIS);
        return started;
    }

    /** Returns the logs that have something in them, by name. */
    public Map<String, Path> logs() {
        Map<String, Path> written = new TreeMap<>();
        errors.forEach((name, log) -> log.file().ifPresent(file -> written.put(name, file)));
        return written;
    }

    /** Asks every process to exit, and kills those that do not. Any thread may call it, more than once. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        List<ChildProcess> last = List.copyOf(alive);
        last.forEach(ChildProcess::noteDescendants);
        last.forEach(ChildProcess::askToExit);
        long end = System.nanoTime() + EXIT_WAIT.toNanos();
        last.forEach(child -> child.awaitExit(Duration.ofNanos(end - System.nanoTime())));
        last.forEach(ChildProcess::kill);
        last.forEach(child -> child.awaitExit(EXIT_WAIT));
        timer.ifPresent(Timer::cancel);
        orphans.close();
    }
}
