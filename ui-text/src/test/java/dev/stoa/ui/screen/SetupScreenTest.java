package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.BACKSPACE;
import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.LEFT;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static dev.stoa.ui.input.Key.Type.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.googlecode.lanterna.TerminalPosition;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Odds;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.Key;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SetupScreenTest {
    private final PlayerHost host = Fakes.host();
    private final MatchSession duel = Fakes.duel();
    private final Player player = Player.atMenu(host).press(ENTER);

    @BeforeEach
    void anyGameStarts() {
        when(host.start(any())).thenReturn(duel);
    }

    @Test
    void enterPlaysAtOnce() {
        assertThat(player.press(ENTER).screen()).startsWith("┌ Duel");
        verify(host).start(Fakes.NEW_DUEL);
    }

    @Test
    void arrowsStepValuesAndAnOptionAppearsWhenItApplies() {
        assertThat(player.screen()).doesNotContain("skates");

        player.press(DOWN, RIGHT, RIGHT, DOWN, RIGHT, DOWN, LEFT, ENTER);

        verify(host)
                .start(new NewGame(
                        "duel", Map.of("size", "100", "ground", "ice", "skates", "true"), OptionalLong.empty()));
    }

    @Test
    void anOptionWhoseConditionThrowsIsShown() {
        when(host.options("tide"))
                .thenReturn(List.of(
                        Option.flag("moon", "Whether it pulls.", true).onlyWhen(options -> options.flag("misspelt"))));

        assertThat(player.press(ESCAPE).type("2").screen()).contains("Moon    Yes");
    }

    @Test
    void numbersAndTheSeedCanBeTyped() {
        player.press(DOWN).type("78").press(BACKSPACE, DOWN, DOWN).type("-9").press(ENTER, ENTER);

        verify(host).start(new NewGame("duel", Map.of("size", "7"), OptionalLong.of(-9)));
    }

    @Test
    void aBadValueGetsItsSentenceInPlace() {
        assertThat(player.press(DOWN).type("0").press(ENTER).screen())
                .contains("must be a whole number from 1 to 1000, not '0'.");
        assertThat(player.press(ESCAPE).screen()).contains("◂ 30 ▸");
    }

    @Test
    void aRefusalOfTheModeGetsItsSentenceInPlace() {
        when(host.start(any())).thenThrow(new OptionException("Nobody fights on sand."));

        assertThat(player.press(ENTER).screen()).contains("new game", "Nobody fights on sand.");
    }

    @Test
    void theOddsAreLiveFollowTheSettingsAndStopWithTheScreen() {
        Odds odds = mock(Odds.class);
        List<Odds.Share> shares =
                List.of(new Odds.Share("victory", 0.75, 0.731, 0.768), new Odds.Share("defeat", 0.25, 0.232, 0.269));
        when(odds.standing())
                .thenReturn(new Odds.Standing("random", 0, 0, List.of(), false))
                .thenReturn(new Odds.Standing("random", 2000, 0, shares, false));
        when(host.odds(any())).thenReturn(odds);

        assertThat(player.press(UP, ENTER).waits(200).screen()).isEqualTo("""
                ┌ The Duel · new game ─────────────────────────────────────────────────────────┐
                │                                                                              │
                │   Start                                     ▄▄▄▄███████▄▄▄▄                  │
                │   Size      30                       ▄▄▄███████████████████████▄▄▄           │
                │   Ground    Sand                   ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀         │
                │   Seed      Random                   ██   ██   ██     ██   ██   ██           │
                │ ▸ Odds for these settings            ██   ██   ██     ██   ██   ██           │
                │                                      ██   ██   ██     ██   ██   ██           │
                │                                      ██   ██   ██     ██   ██   ██           │
                │                                    ▄███████████████████████████████▄         │
                │                                                                              │
                │                                                 S T O A                      │
                │                                    Turn-based games for the terminal         │
                │                                                                              │
                ├──────────────────────────────────────────────────────────────────────────────┤
                │ A bot plays many games with these settings, and the bars show how they end.  │
                │ They follow your changes.                                                    │
                │                                                                              │
                ├ Odds · 2,000 games by the bot random… ──────────────────────── 95% interval ─┤
                │ victory  ███████████████████████████████░░░░░░░░░░  75.0%   73.1% to 76.8%   │
                │ defeat   ██████████░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░  25.0%   23.2% to 26.9%   │
                │                                                                              │
                │                                                                              │
                └ ↑↓ choose  Enter stop  Esc back  ? help ─────────────────────────────────────┘
                """);

        player.press(DOWN, DOWN, LEFT).waits(200).press(ESCAPE);
        verify(host).odds(new NewGame("duel", Map.of("size", "10"), OptionalLong.empty()));
        verify(odds, times(2)).close();
    }

    @Test
    void theTerminalsCursorFollowsATypedValue() {
        Player player =
                Player.atMenu(Fakes.host()).type("1").press(Key.Type.DOWN).type("12");
        TerminalPosition cursor = player.cursor().orElseThrow();

        assertThat(player.screen().lines().toList().get(cursor.getRow()).substring(0, cursor.getColumn() + 1))
                .endsWith("12_");
    }
}
