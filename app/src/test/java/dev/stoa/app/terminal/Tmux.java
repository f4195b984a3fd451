package dev.stoa.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A real terminal of 80 by 24 on a tmux server of its own, with one program in it and its own {@code STOA_HOME}. */
final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final String STOA =
            Path.of(System.getProperty("stoa.checkout"), "stoa").toString();

    /** Notes the terminal's settings around the program, and keeps the terminal open after it. */
    private static final String SCRIPT = """
            stty -g > before
            sh -c 'echo $$ > pid; exec "$@"' sh "$@"
            status=$?
            stty -g > after
            echo "Ended with $status."
            exec cat
            """;

    private final Path folder;
    private int pastes;

    private Tmux(Path folder) {
        this.folder = folder;
    }

    static Tmux stoa(Path folder, String... arguments) throws IOException {
        return running(
                folder, Stream.concat(Stream.of(STOA), Stream.of(arguments)).toList());
    }

    /** Runs Stoa behind a command that changes its surroundings, such as {@code env}. */
    static Tmux stoaBehind(Path folder, List<String> wrapper, String... arguments) throws IOException {
        return running(
                folder,
                Stream.of(wrapper, List.of(STOA), List.of(arguments))
                        .flatMap(List::stream)
                        .toList());
    }

    static Tmux running(Path folder, List<String> command) throws IOException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(":")).anyMatch(dir -> Files.isExecutable(Path.of(dir, "tmux"))),
                "tmux is not installed");
        Files.writeString(folder.resolve("script"), SCRIPT);
        List<String> arguments = new ArrayList<>(List.of("new-session", "-d", "-x", "80", "-y", "24"));
        arguments.addAll(
                List.of("env", "LC_ALL=C.UTF-8", "NO_COLOR=", "STOA_ASCII=", "STOA_HOME=" + folder.resolve("home")));
        arguments.addAll(List.of("sh", "script"));
        arguments.addAll(command);
        Tmux tmux = new Tmux(folder);
        tmux.tell(arguments.toArray(String[]::new));
        return tmux;
    }

    /** Sends keys by tmux's names for them, with no pause between them. */
    Tmux press(String... keys) {
        tell(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
        return this;
    }

    /** Pastes a text, between marks if it is to be {@code marked} and the program has asked for them. */
    Tmux paste(String text, boolean marked) {
        tell("set-buffer", text);
        tell("paste-buffer", marked ? "-dp" : "-d");
        return this;
    }

    Tmux click(int column, int row) {
        return press("-l", "\033[<0;" + column + ";" + row + "M\033[<0;" + column + ";" + row + "m");
    }

    Tmux resize(int columns, int rows) {
        tell("resize-window", "-x", String.valueOf(columns), "-y", String.valueOf(rows));
        return this;
    }

    String screen() {
        return tell("capture-pane", "-p");
    }

    String scrollback() {
        return tell("capture-pane", "-p", "-S", "-");
    }

    String screenWithColours() {
        return tell("capture-pane", "-p", "-e");
    }

    Tmux await(String text) {
        return awaitScreen(screen -> screen.contains(text), "'" + text + "'");
    }

    Tmux awaitScreen(Predicate<String> wanted, String description) {
        await(() -> wanted.test(screen()), () -> "The screen never showed " + description + ":\n" + screen());
        return this;
    }

    ProcessHandle process() throws IOException {
        return ProcessHandle.of(
                        Long.parseLong(Files.readString(folder.resolve("pid")).strip()))
                .orElseThrow();
    }

    void assertRestored() throws IOException {
        assertThat(folder.resolve("after")).hasContent(Files.readString(folder.resolve("before")));
        assertThat(tell("display-message", "-p", "alternate #{alternate_on} cursor #{cursor_flag} wrap #{wrap_flag}"))
                .isEqualTo("alternate 0 cursor 1 wrap 1\n");
        assertThat(reportsMouse()).isFalse();
        // The terminal echoes a paste, with its marks if they are still asked for.
        String text = "<pasted " + ++pastes + ">";
        assertThat(paste(text, true).await(text).screen()).doesNotContain("200~");
    }

    boolean reportsMouse() {
        return tell("display-message", "-p", "#{mouse_any_flag}#{mouse_sgr_flag}")
                .contains("1");
    }

    /** Closes the terminal, as closing its window does, and waits for the program to end. */
    @Override
    public void close() throws IOException {
        Path pid = folder.resolve("pid");
        Optional<ProcessHandle> program = Files.exists(pid)
                ? ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                : Optional.empty();
        tell("kill-server");
        try {
            await(() -> program.filter(Tmux::runs).isEmpty(), () -> "The program outlived its terminal.");
        } finally {
            program.ifPresent(ProcessHandle::destroyForcibly);
        }
    }

    /** An orphan that has ended counts as alive until something reaps it, but has no command any more. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private static void await(BooleanSupplier condition, Supplier<String> complaint) {
        Instant limit = Instant.now().plus(PATIENCE);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(limit)) {
                fail(complaint.get());
            }
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
    }

    private String tell(String... arguments) {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", "socket"));
        command.addAll(List.of(arguments));
        try {
            Process tmux = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String answer = new String(tmux.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(tmux.onExit().join().exitValue()).as(answer).isZero();
            return answer;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
