package dev.stoa.ui.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.TerminalEnvironment;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class PlainFrontEndTest {
    private final PlayerHost host = Fakes.host();
    private final StringWriter out = new StringWriter();

    private PlainFrontEnd typing(String... lines) {
        return new PlainFrontEnd(
                host,
                new StringReader(String.join("\n", lines)),
                new PrintWriter(out),
                new TerminalEnvironment(Map.of()));
    }

    private String printed() {
        return out.toString().replace(System.lineSeparator(), "\n");
    }

    @Test
    void readsTheSceneAndNumbersTheChoicesAndSavesAtTheEndOfInput() {
        MatchSession duel = Fakes.duel();

        assertThat(typing().play(duel)).isEqualTo(ExitReason.QUIT);

        verify(duel).close();
        assertThat(printed().replace("> \n", ">\n")).isEqualTo("""
                The Duel, seed 42. Type ? for help.

                Duel · round 2
                Myrto
                HP 322 of 400
                Ashwing
                HP 240 of 400, chilled

                Myrto's move:
                1. Attack (a)
                2. Cast (c), unavailable: knows no spells
                3. Buy (b)
                4. Yield (y)
                5. Look at: inventory (i)
                >
                Saved as 'duel-1'.
                """);
    }

    @Test
    void takesNumbersKeysAndActionIds() {
        MatchSession duel = Fakes.duel();

        typing("1", "a", "hit", "3", "2", "1", "0", "y", "n").play(duel);

        verify(duel, times(3)).apply("hit");
        verify(duel).apply("buy:lamp");
        verify(duel).apply("buy:rope");
        verify(duel, never()).apply("yield");
    }

    @Test
    void explainsWithoutTakingATurn() {
        MatchSession duel = Fakes.duel();

        typing("? 1", "i", "2", "?", "99", "\033[2J").play(duel);

        verify(duel, never()).apply(any());
        assertThat(printed())
                .contains("88% to hit", "One spear.", "Cast: knows no spells", "Hit first.", "no choice '99'")
                .doesNotContain("\033");
    }

    @Test
    void describesAMapInWords() {
        MatchSession walk = Fakes.walk();

        typing("1", "down", "left").play(walk);

        verify(walk).apply("east");
        verify(walk).apply("south");
        assertThat(printed())
                .contains("Open ground lies to the east.", "Go west: a wall")
                .doesNotContain("@");
    }

    @Test
    void aGameThatRunsByItselfStepsOnEnterAndRunsToItsEnd() {
        typing("", "end").play(Fakes.tide(3));

        assertThat(printed())
                .contains("A wave.\n\nTide", "A wave.\nA wave.\n\nDusk")
                .endsWith("The west wins.\nOutcome: victory\ncoins 1,200, rounds 3\nSeed: 42\n");
    }

    @Test
    void readsTheRichestViewThatIsNotTooLongToHear() {
        View sizes = new FirstFit(List.of(Text.of("drop ".repeat(400)), Text.of("400 drops"), Text.of("Rain")));

        assertThat(SceneText.of(sizes)).containsExactly("400 drops");
    }

    @Test
    void aRecordingPlaysOutAtTheEndOfInput() {
        MatchSession recording = Fakes.tide(3);
        when(recording.rematch()).thenReturn(Optional.empty());
        when(recording.isRecording()).thenReturn(true);

        typing().play(recording);

        assertThat(printed()).contains("The west wins.");
    }

    @Test
    void stopsWhenNobodyReads() {
        MatchSession duel = Fakes.duel();
        PrintWriter closed = new PrintWriter(out);
        closed.close();

        new PlainFrontEnd(host, new StringReader("1\n1\n"), closed, new TerminalEnvironment(Map.of())).play(duel);

        verify(duel, never()).apply(any());
        verify(duel).close();
    }

    @Test
    void aModeThatThrowsEndsPlayButNotTheMenu() {
        MatchSession duel = Fakes.duel();
        when(duel.apply("hit")).thenThrow(new HostException("The mode failed."));
        when(host.start(any())).thenReturn(duel);

        assertThatThrownBy(() -> typing("1").play(duel)).hasMessage("The mode failed.");
        verify(duel).close();
        typing("2", "1", "1").menu();
        assertThat(printed()).contains("The mode failed.\n\nStoa\n");
    }

    @Test
    void setsUpAGameAndOffersItAgain() {
        MatchSession tide = Fakes.tide(1);
        when(host.start(any())).thenReturn(tide);

        typing("2", "2", "0", "2", "12", "3", "2", "1", "end", "1").menu();

        assertThat(printed()).contains("from 1 to 1000, not '0'");
        verify(host).start(new NewGame("duel", Map.of("size", "12", "ground", "ice"), OptionalLong.empty()));
        verify(host).start(new NewGame("duel", Map.of(), OptionalLong.of(42)));
    }

    @Test
    void deletesASaveAfterAskingAndSwitchesAPlugin() {
        when(host.saves()).thenReturn(List.of(Fakes.stored("first", false)));
        when(host.plugins()).thenReturn(List.of(new PluginInfo("more.zip", true, "3 entries", Optional.empty())));

        typing("4", "1", "2", "n", "1", "2", "y", "0", "6", "1").menu();

        verify(host).deleteSave("first");
        verify(host).switchPlugin("more.zip", false);
        assertThat(printed()).contains("first, The Duel, Round 2 of first, 2026-03-01 12:00");
    }

    @Test
    void runningToTheEndStopsAtADecision() {
        MatchSession tide = Fakes.tideWithDecision();
        typing("end").play(tide);
        verify(tide, times(3)).apply("next");
        assertThat(printed()).contains("Turn back?");
    }

    @Test
    void leavingAsksFirstWhileSavingFails() {
        MatchSession duel = Fakes.duel();
        when(duel.saveProblem()).thenReturn(Optional.of("The disk is full."));
        when(duel.saveNow()).thenReturn(Optional.of("The disk is full."));
        typing("quit", "n", "hit", "quit", "y", "hit").play(duel);
        verify(duel).apply("hit");
        assertThat(printed())
                .contains("\nThe latest turns are not saved. The disk is full.\n", "Leave, and lose them?");
    }

    @Test
    void aFinishedGameThatIsNotSavedAsksBeforeItCloses() {
        MatchSession duel = Fakes.duel();
        Fakes.on(duel, "hit", () -> Fakes.ends(duel));
        when(duel.saveNow()).thenReturn(Optional.of("The disk is full.")).thenReturn(Optional.empty());

        typing("1", "n").play(duel);

        assertThat(printed()).containsOnlyOnce("The disk is full. Leave, and lose them?");
        verify(duel, times(2)).saveNow();
    }

    @Test
    void switchesASettingAndReturnsToTheMainMenu() {
        typing("7", "3", "7", "1", "2").menu();

        verify(host).setAppearance(Appearance.DEFAULT.withMouse(false));
        verify(host).setAppearance(Appearance.DEFAULT.withPalette(Appearance.Palette.LIGHT));
        assertThat(printed()).contains("3. Mouse in full screen: on\n", "The mouse is now off.\n\nStoa\n");
    }

    @Test
    void theGameToContinueIsNamedOnce() {
        when(host.saves())
                .thenReturn(List.of(new StoredGame("duel-1", "duel", "The Duel, round 2", Instant.EPOCH, false)));

        typing().menu();

        assertThat(printed()).contains("Continue: The Duel, round 2");
    }
}
