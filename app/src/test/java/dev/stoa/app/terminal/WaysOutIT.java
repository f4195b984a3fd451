package dev.stoa.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.app.console.Tty;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.screen.FullScreenFrontEnd;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a game is left, the terminal is as it was and the game is saved. */
class WaysOutIT {
    private static final String[] RING = {"play", "zombie", "--seed", "1", "--set", "size=1000", "--save", "kept"};

    @TempDir
    Path folder;

    @Test
    void quitting() throws IOException {
        int round;
        try (Tmux tmux = Tmux.stoa(folder, RING)) {
            round = playSomeTurns(tmux);
            tmux.press("q").await("Ended with 0.").assertRestored();
        }
        assertResumesAt(round);
    }

    @Test
    void ctrlC() throws IOException {
        int round;
        try (Tmux tmux = Tmux.stoa(folder, RING)) {
            round = playSomeTurns(tmux);
            tmux.press("C-c").await("Ended with 130.").assertRestored();
        }
        assertResumesAt(round);
    }

    @Test
    void sigterm() throws IOException {
        int round;
        try (Tmux tmux = Tmux.stoa(folder, RING)) {
            round = playSomeTurns(tmux);
            tmux.process().destroy();
            tmux.await("Ended with 143.").assertRestored();
        }
        assertResumesAt(round);
    }

    @ParameterizedTest(name = "after trap {0} HUP")
    @ValueSource(strings = {"-", "''"})
    void closingTheTerminalEndsTheProcess(String onHangUp) throws IOException {
        int round;
        List<String> shell = List.of("sh", "-c", "trap " + onHangUp + " HUP; exec \"$@\"", "sh");
        try (Tmux tmux = Tmux.stoaBehind(folder, shell, RING)) {
            round = playSomeTurns(tmux);
        }
        assertResumesAt(round);
    }

    @ParameterizedTest(name = "by the key: {0}")
    @ValueSource(booleans = {true, false})
    void suspendingGivesTheTerminalBackUntilTheJobGoesOn(boolean byKey) throws IOException, InterruptedException {
        String script = "set -m; \"$@\"; stty -g > after; echo Suspended.; read -r _; fg";
        try (Tmux tmux = Tmux.stoaBehind(folder, List.of("bash", "-c", script, "bash"), RING)) {
            playSomeTurns(tmux);
            String before = tmux.screen();
            if (byKey) {
                tmux.press("C-z");
            } else {
                new ProcessBuilder(
                                "sh",
                                "-c",
                                "kill -s TSTP "
                                        + tmux.process()
                                                .children()
                                                .findFirst()
                                                .orElseThrow()
                                                .pid())
                        .start()
                        .waitFor();
            }
            tmux.await("Suspended.").assertRestored();

            tmux.press("Enter").awaitScreen(before::equals, "the game as it was");
            assertThat(tmux.reportsMouse()).isTrue();
            tmux.press("q").await("Ended with 0.").assertRestored();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "bg; wait %1;"})
    void aSuspendedGameCanBeKilled(String first) throws IOException {
        String script = "set -m; \"$@\"; " + first + " kill %1; while kill -0 %1 2>/dev/null; do sleep 0.1; done";
        int round;
        try (Tmux tmux = Tmux.stoaBehind(folder, List.of("bash", "-c", script, "bash"), RING)) {
            round = playSomeTurns(tmux);
            tmux.press("C-z").await("Ended with").assertRestored();
        }
        assertResumesAt(round);
    }

    @Test
    void aBrokenSttyDoesNoHarm() throws IOException {
        Path stty = Files.writeString(
                Files.createDirectory(folder.resolve("tools")).resolve("stty"), "#!/bin/sh\nexit 1\n");
        assertThat(stty.toFile().setExecutable(true)).isTrue();
        try (Tmux tmux =
                Tmux.stoaBehind(folder, List.of("env", "PATH=" + stty.getParent() + ":" + System.getenv("PATH")))) {
            tmux.await("? help").press("q").await("Ended with 0.").assertRestored();
        }
    }

    @Test
    void aCrashLeavesItsTraceOnARestoredTerminal() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Files.writeString(folder.resolve("classpath"), "-cp \"" + System.getProperty("java.class.path") + "\"");
        try (Tmux tmux = Tmux.running(folder, List.of(java, "@classpath", Crash.class.getName()))) {
            tmux.await("Plugins").press("p").await("Ended with 1.").assertRestored();

            assertThat(tmux.screen()).contains("Said before the crash.", "Out of order.");
        }
    }

    /** Pauses, takes two turns, and gives the round that the title then shows. */
    private static int playSomeTurns(Tmux tmux) {
        int round = round(tmux.await("Playing").press("Space").await("Paused").screen());
        tmux.press("Right").await("round " + (round + 1) + " ─");
        tmux.press("Right").await("round " + (round + 2) + " ─");
        return round + 2;
    }

    private static int round(String screen) {
        Matcher round = Pattern.compile("round (\\d+)").matcher(screen);
        assertThat(round.find()).as(screen).isTrue();
        return Integer.parseInt(round.group(1));
    }

    private void assertResumesAt(int round) throws IOException {
        Path again = Files.createDirectory(folder.resolve("again"));
        Files.move(folder.resolve("home"), again.resolve("home"));
        try (Tmux tmux = Tmux.stoa(again, "resume", "kept", "--plain")) {
            assertThat(tmux.await("Next turn").scrollback()).contains("· round " + round + "\n");
        }
    }

    /** The full screen over a host with a fault that nothing expects. */
    static final class Crash {
        public static void main(String[] arguments) throws IOException {
            Object host = Proxy.newProxyInstance(
                    PlayerHost.class.getClassLoader(),
                    new Class<?>[] {PlayerHost.class},
                    (proxy, method, given) -> switch (method.getName()) {
                        case "appearance" -> Appearance.DEFAULT;
                        case "lobby" -> Optional.empty();
                        case "modes", "saves" -> List.of();
                        default -> {
                            System.err.println("Said before the crash.");
                            IllegalStateException fault = new IllegalStateException("Out of order.");
                            fault.setStackTrace(new StackTraceElement[0]);
                            throw fault;
                        }
                    });
            TerminalEnvironment environment = new TerminalEnvironment(System.getenv());
            try (Tty tty = Tty.open(environment)) {
                new FullScreenFrontEnd((PlayerHost) host, tty, environment).menu();
            }
        }
    }
}
