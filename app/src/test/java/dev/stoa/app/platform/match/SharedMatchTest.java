package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.internal.match.SeatView;
import dev.stoa.app.Cli;
import dev.stoa.app.Homes;
import dev.stoa.app.SeatedModes;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.plain.PlainFrontEnd;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two people at terminals of their own, and a spectator, in one game with secrets and in one JVM. */
class SharedMatchTest {
    private static final Map<String, String> UTF_8 = Map.of("LANG", "en_GB.UTF-8", "TERM", "xterm-256color");
    private static final Map<String, String> ASCII = Map.of("LANG", "C", "TERM", "xterm-256color");

    @TempDir
    Path folder;

    private MatchFactory owner;
    private Match match;

    @BeforeEach
    void start() throws Exception {
        SeatedModes.withBulls(Files.createDirectory(folder.resolve("owner")));
        owner = Homes.matches(folder.resolve("owner"), false);
        match = owner.start(new NewGame("bulls", Map.of(), OptionalLong.of(1), Map.of("second", Seat.HUMAN)));
    }

    /** A player with a home of their own, on the owner's modes and threads. */
    private PlayerHost hostOf(String name) {
        PlayerData player = new PlayerData(new StoaHome(folder.resolve(name)), Assertions::fail);
        return new LocalHost(new MatchFactory(owner.installation(), player, owner.shared(), false), true);
    }

    private MemoryTerminal sit(String name, Map<String, String> variables, Integer... seats) {
        return new MemoryTerminal(hostOf(name), match.join(Set.of(seats)), variables);
    }

    @Test
    void eachSeesItsOwnSecretAndEveryMoveWithoutPressingAKey() throws Exception {
        try (MemoryTerminal first = sit("a", UTF_8, 0);
                MemoryTerminal second = sit("b", UTF_8, 1);
                MemoryTerminal spectator = sit("c", UTF_8)) {
            second.await("Waiting for first…");
            first.await("digits to hide")
                    .enter("1234")
                    .await("Your code is 1234.")
                    .await("Waiting for second…");
            second.await("First has hidden a code.").enter("5678").await("Your code is 5678.");
            first.await("digits to guess").enter("9012");
            for (MemoryTerminal each : List.of(first, second, spectator)) {
                each.await("First guesses 9012: 0 bulls, 0 cows.");
            }

            assertThat(first.received()).doesNotContain("5678", "Pass the keyboard");
            assertThat(second.received()).doesNotContain("1234", "Pass the keyboard");
            assertThat(spectator.received()).doesNotContain("1234", "5678", "digits to");

            second.await("digits to guess").enter("1234");
            for (MemoryTerminal each : List.of(first, second, spectator)) {
                each.await("Second wins in round 1.");
            }
        }
    }

    @Test
    void aPlayerLeavesAndComesBackToTheSeatWhileTheOtherPlaysOn() throws Exception {
        try (MemoryTerminal second = sit("b", UTF_8, 1)) {
            try (MemoryTerminal first = sit("a", UTF_8, 0)) {
                first.await("digits to hide").enter("1234").await("Your code is 1234.");
            }
            second.await("digits to hide").enter("5678").await("Waiting for first…");

            try (MemoryTerminal first = sit("a", UTF_8, 0)) {
                first.await("Your code is 1234.")
                        .await("Second has hidden a code.")
                        .enter("9012");
                second.await("First guesses 9012");
                assertThat(first.received()).doesNotContain("5678");
            }
        }
        assertThat(new Cli(folder.resolve("owner"))
                        .line("", "resume --json")
                        .lastObject()
                        .get("turn")
                        .getAsInt())
                .isEqualTo(3);
    }

    @Test
    void aMoveOutOfTurnOrForAnOldTurnIsRefused() {
        try (SeatSession first = match.join(Set.of(0));
                SeatSession second = match.join(Set.of(1));
                SeatSession spectator = match.join(Set.of())) {
            long opening = first.update().turnId();
            assertThatThrownBy(() -> second.move(opening, "hide:5678")).hasMessage("It is the turn of first.");
            assertThatThrownBy(() -> spectator.move(opening, "hide:5678")).hasMessage("It is the turn of first.");
            assertThatThrownBy(() -> second.awaitHint(Duration.ZERO)).hasMessage("It is the turn of first.");
            assertThat(second.update().actions()).isEmpty();

            first.move(opening, "hide:1234");
            second.move(second.update().turnId(), "hide:5678");

            assertThatThrownBy(() -> first.move(opening, "guess:9012"))
                    .isInstanceOf(RefusedException.class)
                    .hasMessage("That move came too late: the game has moved on.");
            assertThat(spectator.update().news().messages())
                    .map(Message::text)
                    .containsExactly("First has hidden a code.", "Second has hidden a code.");
        }
    }

    @Test
    void eachPlayerHasTheirOwnLocaleSettingsAndSaves() throws Exception {
        hostOf("b").setAppearance(Appearance.DEFAULT.withPalette(Appearance.Palette.NONE));
        hostOf("b").start(new NewGame("zombie", Map.of(), OptionalLong.empty())).close();

        try (MemoryTerminal first = sit("a", UTF_8, 0);
                MemoryTerminal second = sit("b", ASCII, 1)) {
            assertThat(first.await("digits to hide").received()).contains("┌", "\033[38;5;");
            assertThat(second.await("Waiting for first").received())
                    .matches("\\p{ASCII}+")
                    .doesNotContain("\033[38;5;");
        }
        assertThat(hostOf("a").saves()).isEmpty();
        assertThat(hostOf("b").saves()).hasSize(1);
    }

    @Test
    void plainModeFollowsAnotherPlayerToo() throws Exception {
        StringWriter printed = new StringWriter();
        SeatSession seat = match.join(Set.of(1));
        FutureTask<ExitReason> plain = new FutureTask<>(() -> new PlainFrontEnd(
                        hostOf("b"),
                        new StringReader("5678\n1234\n"),
                        new PrintWriter(printed),
                        new TerminalEnvironment(UTF_8))
                .play(seat));
        new Thread(plain).start();

        try (MemoryTerminal first = sit("a", UTF_8, 0)) {
            first.await("digits to hide")
                    .enter("1234")
                    .await("digits to guess")
                    .enter("9012")
                    .await("Second wins");
        }

        assertThat(plain.get()).isEqualTo(ExitReason.QUIT);
        assertThat(printed.toString())
                .contains("First guesses 9012", "Second wins in round 1.")
                .doesNotContain("Your code is 1234");
    }

    @Test
    void atASharedKeyboardTheMatchPausesWhenAnotherPersonIsToLook() {
        try (SeatSession both = match.joinAsEveryone()) {
            both.setPace(Pace.atOnce(Pace.UNLIMITED));
            both.move("hide:1234");

            SeatView view = both.update();

            assertThat(both.pacing().pace()).isEqualTo(Pace.PAUSED);
            assertThat(view.news().messages()).map(Message::text).containsExactly("First has hidden a code.");
        }
    }
}
