package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.ValueLabel;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Style;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.Key;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MenusTest {
    private final PlayerHost host = Fakes.host();

    @Test
    void theFirstFrameNeedsOnlyModesSavesAndAppearance() {
        assertThat(Player.atMenu(host).screen()).isEqualTo("""
                ┌ Stoa ────────────────────────────────────────────────────────────────────────┐
                │                                                                              │
                │   c Continue  (no game yet)                                                  │
                │ ▸ 1 The Duel                                                                 │
                │   2 The Tide                                                                 │
                │   s Saves                                    ▄▄▄▄███████▄▄▄▄                 │
                │   r Recordings                        ▄▄▄███████████████████████▄▄▄          │
                │   p Plugins                         ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀        │
                │   o Settings                          ██   ██   ██     ██   ██   ██          │
                │   q Quit                              ██   ██   ██     ██   ██   ██          │
                │                                       ██   ██   ██     ██   ██   ██          │
                │                                       ██   ██   ██     ██   ██   ██          │
                │                                     ▄███████████████████████████████▄        │
                │                                                                              │
                │                                                  S T O A                     │
                │                                     Turn-based games for the terminal        │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                ├ The Duel ────────────────────────────────────────────────────────────────────┤
                │ Two sides take turns.                                                        │
                │                                                                              │
                └ ↑↓ choose  Enter confirm  q quit  ? help ────────────────────────────────────┘
                """);
        verify(host).modes();
        verify(host).saves();
        verify(host).appearance();
        verify(host, atLeastOnce()).lobby();
        verifyNoMoreInteractions(host);
    }

    @Test
    void theChosenModeShowsItsPictureAndOneWithoutGetsThePorch() {
        when(host.modes())
                .thenReturn(
                        List.of(Fakes.DUEL.withPicture(Picture.of(List.of("o-|--  --|-o"), Style.INFO)), Fakes.TIDE));
        Player player = Player.atMenu(host);

        assertThat(player.screen()).contains("o-|--  --|-o").doesNotContain("S T O A", "duel");
        assertThat(player.press(DOWN).screen()).contains("S T O A").doesNotContain("o-|--");
    }

    @Test
    void aPictureThatDoesNotFitIsLeftOut() {
        when(host.modes()).thenReturn(List.of(Fakes.DUEL.withPicture(Picture.of(List.of("x".repeat(70)), Style.INFO))));

        assertThat(Player.atMenu(host).screen()).contains("The Duel", "Quit").doesNotContain("xx");
    }

    @Test
    void continueOpensTheNewestUnfinishedSaveAndLeavingReturns() {
        MatchSession duel = Fakes.duel();
        when(host.saves())
                .thenReturn(
                        List.of(Fakes.stored("won", true), Fakes.stored("open", false), Fakes.stored("old", false)));
        when(host.resume("open")).thenReturn(duel);
        Player player = Player.atMenu(host);

        assertThat(player.press(ENTER).screen()).startsWith("┌ Duel");
        assertThat(player.type("q").screen()).contains("▸ c Continue", "Go on with your game: Round 2 of open");
        verify(duel).close();
    }

    @Test
    void aSaveThatWillNotOpenSaysWhy() {
        when(host.saves()).thenReturn(List.of(Fakes.stored("open", false)));
        when(host.resume("open")).thenThrow(new HostException("Another Stoa has it open."));

        assertThat(Player.atMenu(host).press(ENTER).screen()).contains("Another Stoa has it open.");
    }

    @Test
    void aSaveIsDeletedOnlyAfterAYes() {
        when(host.saves()).thenReturn(List.of(Fakes.stored("first", false), Fakes.stored("second", true)));
        Player player = Player.atMenu(host).type("s").press(DOWN);
        assertThat(player.screen()).contains("▸   second  2026-03-01 12:00  The Duel  finished", "Round 2 of first");
        assertThat(player.type("d").screen()).contains("Delete the save 'second' for good?");
        player.press(ENTER);
        verify(host, never()).deleteSave(any());

        player.press(RIGHT, DOWN, ENTER);

        verify(host).deleteSave("second");
    }

    @Test
    void aRecordingCanBeWatched() {
        MatchSession recording = Fakes.tide(9);
        when(host.recordings()).thenReturn(List.of(Fakes.stored("first", true)));
        when(host.watch("first")).thenReturn(recording);

        assertThat(Player.atMenu(host).type("r").press(ENTER).screen()).contains("Playing");
    }

    @Test
    void aBrokenPluginSaysWhyAndCanBeSwitchedOff() {
        when(host.plugins())
                .thenReturn(List.of(new PluginInfo("bad.jar", true, "", Optional.of("It is not a jar."))))
                .thenReturn(List.of(new PluginInfo("bad.jar", false, "", Optional.empty())));
        Player player = Player.atMenu(host).type("p");
        assertThat(player.screen())
                .contains("Plugins in /games/stoa/plugins", "[x] bad.jar  skipped", "It is not a jar.");

        assertThat(player.press(ENTER).screen()).contains("[ ] bad.jar  off");
        verify(host).switchPlugin("bad.jar", false);
    }

    @Test
    void emptyListsSaySo() {
        Player player = Player.atMenu(host);

        assertThat(player.type("sd").press(ENTER, DOWN).screen()).contains("No saves yet.");
        assertThat(player.press(ESCAPE).type("p ").screen()).contains("No plugins yet.", "/games/stoa/plugins");
    }

    @Test
    void theModeUnderTheCursorIsPreloadedAndWarmedUpOnlyOnceItIsChosen() {
        Player player = Player.atMenu(host).waits(100);
        verify(host).preload("duel");
        verify(host, never()).preload("tide");

        player.press(DOWN).waits(100);
        verify(host).preload("tide");
        verify(host, never()).rehearse(any(), any(), any());

        player.press(ENTER);
        verify(host).rehearse(eq("tide"), any(), any());
    }

    @Test
    void aSettingShowsAtOnceAndIsKept() {
        Player player = Player.atMenu(host).type("o").press(RIGHT, DOWN, RIGHT);

        verify(host).setAppearance(new Appearance(Appearance.Palette.LIGHT, true));
        assertThat(player.screen()).startsWith("+ Settings --");
    }

    @Test
    void finishedGamesAreClearedInOneStepAfterAQuestion() {
        PlayerHost host = Fakes.host();
        when(host.saves()).thenReturn(List.of(Fakes.stored("open", false), Fakes.stored("won", true)));
        when(host.recordings())
                .thenReturn(
                        List.of(Fakes.stored("open", false), Fakes.stored("won", true), Fakes.stored("lost", true)));
        Player player = Player.atMenu(host).type("s").press(Key.Type.END, Key.Type.ENTER);
        assertThat(player.screen()).contains("Delete 1 save and 2 recordings of finished games for good?");
        player.type("n");
        verify(host, never()).deleteSave(any());

        assertThat(player.type("cy").screen()).contains("Files", "0/3", "Esc stop");
        assertThat(player.waits(100).screen()).contains("Deleted 1 save and 2 recordings of finished games.");

        verify(host).deleteSave("won");
        verify(host).deleteRecording("lost");
        verify(host, never()).deleteSave("open");
        verify(host, never()).deleteRecording("open");
    }

    @Test
    void aRecordingIsNotDescribedByTheViewersOwnProgress() {
        Option ground = Option.choice("ground", "Where they meet.", "sand", List.of("sand", "ice"));
        doReturn(List.of(ground)).when(host).optionsWithoutProfile("duel");
        when(host.options("duel"))
                .thenReturn(List.of(ground.withLabels(Map.of("ice", new ValueLabel("Ice, won twice", "")))));
        when(host.recordings())
                .thenReturn(List.of(new StoredGame("old", "duel", "Seed 4, ground=ice", Instant.EPOCH, false)));

        assertThat(Player.atMenu(host).type("r").screen())
                .contains("Seed 4, Ice")
                .doesNotContain("won twice");
    }

    @Test
    void aRecordingsSettingsAreShownInWords() {
        when(host.recordings())
                .thenReturn(List.of(
                        new StoredGame("old", "duel", "Seed 4, size=30, ground=ice, east=mcts", Instant.EPOCH, false)));

        assertThat(Player.atMenu(host).type("r").screen()).contains("Seed 4, Ice, East: mcts");
    }

    @Test
    void aSaveGoesByItsGameUnlessThePlayerNamedIt() {
        when(host.saves())
                .thenReturn(List.of(
                        new StoredGame("duel-3", "duel", "Turn 2", Instant.EPOCH, false),
                        new StoredGame("duel-at-dawn", "duel", "Turn 5", Instant.EPOCH, false)));

        assertThat(Player.atMenu(host).type("s").screen())
                .containsPattern("▸ The Duel .* duel-3")
                .containsPattern("duel-at-dawn .* The Duel");
    }
}
