package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.LEFT;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static dev.stoa.ui.input.Key.Type.TAB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.option.Option;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.Key;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeatsScreenTest {
    private static final Seat BOT = new Seat("east", "mcts");
    private static final Seat EAST = new Seat("east", Seat.HUMAN);

    @Test
    void theScreenLivesWhileABotThinksAndItsMoveIsTakenWhenReady() {
        MatchSession game = Fakes.seated(Fakes.pawns(), BOT);
        when(game.botToMove()).thenReturn(Optional.of(BOT));
        when(game.actions()).thenReturn(List.of());
        when(game.applyBotMove()).thenAnswer(call -> {
            when(game.botToMove()).thenReturn(Optional.empty());
            return List.of(new Message("East steps.", Style.PLAIN));
        });
        Player player = Player.in(game).waits(2000).press(ENTER);

        assertThat(player.screen()).contains("East (mcts) is thinking…");
        assertThat(player.type("?").screen()).contains("Hit first.");
        Fakes.passTime(game);
        verify(game, never()).applyBotMove();

        player.press(ESCAPE);
        Fakes.passTime(game);
        assertThat(player.waits(100).screen()).contains("East steps.").doesNotContain("thinking");
    }

    @Test
    void aGameOfBotsAloneRunsByTheClock() {
        MatchSession game = Fakes.seated(Fakes.pawns(), BOT);
        when(game.viewer()).thenReturn(Optional.empty());
        when(game.botToMove()).thenReturn(Optional.of(BOT));
        when(game.seats()).thenReturn(List.of(BOT));
        Player player = Player.in(game).type(" ");
        Fakes.passTime(game);
        player.press(RIGHT).waits(100).press(RIGHT).waits(100);

        verify(game, times(2)).applyBotMove();
    }

    @Test
    void aCurtainHidesBothHandsUntilTheNextPersonIsReady() {
        MatchSession game = Fakes.seated(
                Fakes.session(Scene.of("Hand", Text.of("Ace of cups")), Action.of("draw", "Draw")),
                EAST,
                Feature.SECRETS);
        when(game.recentMessages()).thenReturn(List.of(new Message("You hold the ace.", Style.PLAIN, Optional.of(0))));
        List<Message> forEast = List.of(
                new Message("West draws.", Style.PLAIN), new Message("You get the two.", Style.PLAIN, Optional.of(1)));
        when(game.apply("draw")).thenAnswer(call -> {
            Fakes.shows(game, Scene.of("Hand", Text.of("Two of coins")), Action.of("draw", "Draw"));
            when(game.viewer()).thenReturn(Optional.of(EAST));
            when(game.recentMessages()).thenReturn(forEast);
            return forEast;
        });
        Player player = Player.in(game);

        assertThat(player.screen()).contains("Pass the keyboard to west").doesNotContain("ace", "Ace");
        assertThat(player.press(ENTER).screen()).contains("Ace of cups", "You hold the ace.");
        assertThat(player.hold(ENTER, 30).press(ESCAPE, TAB).type("?").screen())
                .contains("West draws.", "Pass the keyboard to east")
                .doesNotContain("Ace", "ace", "Two", "two");
        assertThat(player.press(ENTER).screen())
                .contains("Two of coins", "You get the two.")
                .doesNotContain("ace");
    }

    @Test
    void undoShowsTheLogAsItWas() {
        MatchSession game = Fakes.seated(Fakes.duel(), BOT, Feature.UNDO);
        Fakes.on(game, "hit", () -> {}, "A wild swing.");
        Player player = Player.in(game).type("a");

        assertThat(player.type("u").screen())
                .contains("The move is taken back.", "u undo")
                .doesNotContain("A wild swing.");
        verify(game).undo();
    }

    @Test
    void theLastScreenOffersToTakeTheLastMoveBack() {
        MatchSession game = Fakes.seated(Fakes.duel(), BOT, Feature.UNDO);
        Fakes.ends(game);
        PlayerHost host = Fakes.host();
        doAnswer(call -> {
                    Fakes.shows(game, Scene.of("Noon", Text.EMPTY), Action.of("hit", "Hit"));
                    return when(game.outcome()).thenReturn(Optional.empty());
                })
                .when(game)
                .undo();

        assertThat(new Player(host, Optional.of(game), Player.UTF_8).type("u").screen())
                .contains("Noon", "The move is taken back.")
                .doesNotContain("Game over");
        verify(game, never()).close();
        verify(host, never()).resume(any());
    }

    @Test
    void aHintIsWaitedForAndThenIsOneEnterAway() {
        for (MatchSession game : List.of(Fakes.pawns(), Fakes.duel())) {
            String hinted = game.actions().get(1).id();
            Player player = Player.in(Fakes.seated(game, BOT, Feature.HINTS)).type("!");
            assertThat(player.screen()).contains("Thinking of a hint…");

            when(game.awaitHint(any())).thenReturn(Optional.of(new Hint(hinted, "")));
            Fakes.passTime(game);
            assertThat(player.waits(50).screen())
                    .contains("Hint: " + game.actions().get(1).label());
            player.press(ENTER);

            verify(game).apply(hinted);
        }
    }

    @Test
    void theSetupSeatsPlayersAndOffersTheDailySeed() {
        PlayerHost host = Fakes.host();
        when(host.seatOptions(any()))
                .thenReturn(Stream.of("west", "east")
                        .map(seat -> Option.choice(
                                seat, "Who.", seat.equals("west") ? "human" : "mcts", List.of("human", "mcts")))
                        .toList());
        MatchSession game = Fakes.duel();
        when(host.start(any())).thenReturn(game);
        long today = NewGame.dailySeed(Instant.now());

        Player player = Player.atMenu(host).type("1").press(DOWN, DOWN, LEFT, DOWN, DOWN, DOWN, LEFT);
        assertThat(player.screen()).contains("◂ daily ▸");
        player.press(ENTER);

        verify(host)
                .start(argThat(started -> started.players().equals(Map.of("east", "human"))
                        && started.seed().orElseThrow() >= today));
    }

    @Test
    void aHighScoreCanBeWatchedFromTheMenu() {
        PlayerHost host = Fakes.host();
        HighScore best = new HighScore(
                "duel",
                1,
                1200,
                "west",
                "The west wins.",
                7,
                Instant.EPOCH,
                Map.of("size", "3"),
                Map.of("west", "human", "east", "mcts"),
                true,
                Optional.of("file"));
        MatchSession recording = Fakes.tide(5);
        when(host.modes()).thenReturn(List.of(Fakes.DUEL.with(Feature.SCORES)));
        when(host.highScores()).thenReturn(List.of(best));
        when(host.watchScore(best)).thenReturn(recording);
        Player player = Player.atMenu(host).type("b");

        assertThat(player.screen()).contains("1,200", "Seed 7, Size 3, East: Bot mcts, with undo or hints");
        assertThat(player.press(ENTER).screen()).contains("Water.");
    }

    @Test
    void theCursorsDoNotTellTheNextPersonWhatWasChosen() {
        Map<MatchSession, List<Key.Type>> choices = Map.of(
                Fakes.duel(),
                List.of(DOWN, DOWN, ENTER, DOWN, ENTER),
                Fakes.pawns(),
                List.of(ENTER, Key.Type.UP, Key.Type.UP, ENTER));
        choices.forEach((game, keys) -> {
            Player player = Player.in(Fakes.seated(game, EAST, Feature.SECRETS)).press(ENTER);
            String fresh = player.screen();
            doAnswer(call -> {
                        when(game.viewer()).thenReturn(Optional.of(EAST));
                        return List.of();
                    })
                    .when(game)
                    .apply(any());
            keys.forEach(player::press);

            assertThat(player.screen()).contains("Pass the keyboard to east");
            assertThat(player.press(ENTER).screen()).isEqualTo(fresh.replace("West", "East"));
        });
    }

    @Test
    void aNoticeWaitsForTheCurtainToLift() {
        MatchSession game = Fakes.seated(Fakes.duel(), EAST, Feature.SECRETS);
        when(game.takeNotices()).thenReturn(List.of("Opened the backup.")).thenReturn(List.of());

        assertThat(Player.in(game).waits(2000).press(ENTER).screen()).contains("Opened the backup.");
    }

    @Test
    void theLastScreenOffersTheScenesPages() {
        MatchSession game = Fakes.duel();
        Fakes.ends(game);
        Fakes.shows(game, Scene.of("Dusk", Text.EMPTY).withPage(new Page('i', "inventory", Text.of("One spear."))));

        assertThat(Player.in(game).type("i").screen()).contains("One spear.");
    }

    @Test
    void helpSaysWhereUndoIsIfTheGameHasItsKey() {
        MatchSession game = Fakes.seated(
                Fakes.session(
                        Scene.of("Hall", Text.of("A door.")),
                        Action.of("unlock", "Unlock").withKey('u')),
                new Seat("east", "bot"),
                Feature.UNDO);
        Player player = Player.in(game);

        assertThat(player.type("?").screen())
                .contains("Esc, then u  take your last move back; u alone is this game's key");
        player.press(Key.Type.ESCAPE, Key.Type.ESCAPE).type("u");
        verify(game).undo();
    }
}
