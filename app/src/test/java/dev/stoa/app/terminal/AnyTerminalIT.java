package dev.stoa.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.ui.text.TextWidth;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnyTerminalIT {
    @TempDir
    Path folder;

    @Test
    void resizingToOneCellAndBackLosesNothing() throws IOException {
        try (Tmux tmux = Tmux.stoa(folder, "play", "zombie", "--seed", "1", "--set", "size=1000")) {
            String before = tmux.await("Playing").press("Space").await("Paused").screen();

            tmux.resize(40, 10).await("This window is 40 × 10.");
            tmux.resize(1, 1).awaitScreen("T\n"::equals, "the start of the notice");
            tmux.resize(120, 40)
                    .awaitScreen(
                            screen -> screen.lines()
                                            .filter(row -> TextWidth.width(row) == 120)
                                            .count()
                                    == 40,
                            "a larger frame");
            tmux.resize(80, 24).awaitScreen(before::equals, "what it showed before:\n" + before);
        }
    }

    @Test
    void aHeldKeyDoesNotSpillIntoTheFightThatItStarts() throws IOException {
        // With this seed the first step south starts a fight.
        try (Tmux tmux = Tmux.stoa(
                folder, "play", "rpg", "--seed", "1", "--set", "scenario=classic", "--set", "party=warrior")) {
            tmux.await("move")
                    .press("Down", "Down", "Down", "?")
                    .await("┌ Help")
                    .press("Escape");

            assertThat(tmux.await("Enter confirm").screen()).contains("▸ a Attack");
        }
    }

    @Test
    void keysThatWouldStopOrFloodTheTerminalDoNothing() throws IOException {
        try (Tmux tmux = Tmux.stoa(folder)) {
            String menu = tmux.await("? help").screen();

            tmux.press("C-s", "C-\\", "?").await("┌ Help").press("Escape").awaitScreen(menu::equals, "the menu");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPasteAtTheMenuDoesNothing(boolean marked) throws IOException {
        try (Tmux tmux = Tmux.stoa(folder)) {
            String menu = tmux.await("? help").screen();
            tmux.paste("saved my day\n", marked)
                    .press("F1", "?")
                    .await("┌ Help")
                    .press("Escape")
                    .awaitScreen(menu::equals, "the menu");
        }
    }

    @Test
    void theMouseChoosesUntilItIsSwitchedOff() throws IOException {
        try (Tmux tmux = Tmux.stoa(folder)) {
            int row = (int) tmux.await("? help")
                            .screen()
                            .lines()
                            .takeWhile(line -> !line.contains("o Settings"))
                            .count()
                    + 1;
            tmux.click(8, row).await("▸ o Settings").click(8, row).await("┌ Settings");
            assertThat(tmux.reportsMouse()).isTrue();

            tmux.click(8, 5).await("▸ Mouse").press("Enter").await("off: it selects text");
            assertThat(tmux.reportsMouse()).isFalse();
            tmux.press("C-c").await("Ended with 130.").assertRestored();
        }
    }

    @Test
    void aLocaleWithoutUtf8GetsAsciiAndNoColorGetsNoColour() throws IOException {
        try (Tmux tmux = Tmux.stoaBehind(folder, List.of("env", "LC_ALL=C", "NO_COLOR=1"), "play", "zombie")) {
            assertThat(tmux.await("? help").screen()).matches("[ -~\n]+");
            assertThat(tmux.screenWithColours()).doesNotContain("38;5;");
        }
    }

    @Test
    void aDumbTerminalGetsPlainModeAndEndOfInputEndsIt() throws IOException {
        try (Tmux tmux = Tmux.stoaBehind(folder, List.of("env", "TERM=dumb"))) {
            tmux.await("0. Quit").press("C-d").await("Ended with 0.").assertRestored();
        }
    }

    @Test
    void aDumbTerminalGetsHelpWithoutEscapeCodes() throws IOException {
        try (Tmux tmux = Tmux.stoaBehind(folder, List.of("env", "TERM=dumb"), "run", "--help")) {
            assertThat(tmux.await("Ended with 0.").screenWithColours())
                    .contains("--debug")
                    .doesNotContain("\033");
        }
    }

    @Test
    void aTerminalWithoutAnAlternateScreenIsLeftClean() throws IOException {
        List<String> withoutOne = List.of("sh", "-c", "tmux set -w alternate-screen off && exec \"$@\"", "sh");
        try (Tmux tmux = Tmux.stoaBehind(folder, withoutOne)) {
            assertThat(tmux.await("? help")
                            .press("q")
                            .await("Ended with 0.")
                            .screen()
                            .strip())
                    .isEqualTo("Ended with 0.");
        }
    }

    @Test
    void onlyATerminalAnswersAQuestion() throws IOException {
        List<String> twice = List.of("sh", "-c", "\"$@\" </dev/null >/dev/null; echo y | \"$@\"; \"$@\"", "sh");
        try (Tmux tmux = Tmux.stoaBehind(folder, twice, "play", "zombie", "--plain", "--save", "mine")) {
            assertThat(tmux.await("[y/N]").screen()).containsOnlyOnce("There is already a save 'mine'");
            tmux.press("y", "Enter").await("1. ").press("C-d").await("Ended with 0.");
        }
    }
}
