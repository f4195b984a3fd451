package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.END;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.PAGE_UP;
import static dev.stoa.ui.input.Key.Type.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Action;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.Fakes;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameScreenTest {
    private final MatchSession duel = Fakes.duel();

    @Test
    void showsSceneMenuDetailAndLogInOneFrame() {
        Fakes.on(duel, "hit", () -> {}, "Myrto hits.", "Ashwing misses.");

        assertThat(Player.in(duel).press(ENTER).screen()).isEqualTo("""
                ┌ Duel · round 2 ───────────────────────┬──────────────────────────────────────┐
                │ Myrto                                 │ Ashwing                              │
                │ HP ████████░░ 322/400                 │ HP ██████░░░░ 240/400  chilled       │
                │                                       │                                      │
                │                                       │                                      │
                │                                       │                                      │
                │                                       │                                      │
                │                                       │                                      │
                │                                       │                                      │
                │                                       │                                      │
                │                                       │                                      │
                │                                       │                                      │
                ├ Myrto's move ───────────────────┬ Attack Ashwing ────────────────────────────┤
                │ ▸ a Attack                      │ 88% to hit, 131 damage                     │
                │   c Cast  (knows no spells)     │                                            │
                │   b Buy                         │                                            │
                │   y Yield                       │                                            │
                │                                 │                                            │
                ├─────────────────────────────────┴────────────────────────────────────────────┤
                │ Myrto hits.                                                                  │
                │ Ashwing misses.                                                              │
                │                                                                              │
                │                                                                              │
                └ ↑↓ choose  Enter confirm  Esc more  i inventory  ? help ─────────────────────┘
                """);
    }

    @Test
    void aDisabledItemSaysWhyAndCostsNoTurn() {
        assertThat(Player.in(duel).type("c").screen()).contains("│ Knows no spells.", "│ Cast: knows no spells");
        verify(duel, never()).apply(any());
    }

    @Test
    void aReasonLeavesTheColumnOfNotesRatherThanBeCut() {
        Menu menu = new Menu(
                "Move",
                List.of(
                        MenuItem.action("Attack the ogre", "hit").withNote(Text.of("88%")),
                        MenuItem.submenu("Cast", List.of()).disabled("knows no spells")));
        MatchSession fight = Fakes.session(Scene.of("Fight", Text.EMPTY).withMenu(menu), Action.of("hit", "Hit"));

        assertThat(Player.in(fight).screen()).contains("Cast        (knows no spells) │");
    }

    @Test
    void aSmallBoardStandsInTheMiddleOfTheScenesRows() {
        Grid layout = new Grid(Collections.nCopies(3, List.of(new Span("# # #", Style.PLAIN))), "All are lit.");

        for (View body : List.of(layout, Split.columns(layout, Text.of("9 lit")))) {
            MatchSession lights = Fakes.session(Scene.of("Lights", body), Action.of("press", "Press"));
            List<String> rows = Player.in(lights).screen().lines().toList();

            assertThat(IntStream.range(0, rows.size()).filter(y -> rows.get(y).contains("# # #")))
                    .containsExactly(5, 6, 7);
            assertThat(rows.get(12)).startsWith("├");
        }
    }

    @Test
    void anEmptySceneGetsNoSpareRows() {
        MatchSession bare = Fakes.session(Scene.of("Void", Text.EMPTY), Action.of("wait", "Wait"));

        assertThat(Player.in(bare).screen().lines().limit(4)).anyMatch(row -> row.contains("▸ Wait"));
    }

    @Test
    void aSubmenuThatStaysOpenKeepsItsCursorAndEscBacksOut() {
        Player player = Player.in(duel).type("b").press(DOWN, ENTER);

        verify(duel).apply("buy:lamp");
        assertThat(player.screen()).contains("├ Buy ─", "▸ i Lamp");
        assertThat(player.press(ESCAPE).screen()).contains("├ Myrto's move ─", "▸ b Buy");
    }

    @Test
    void keysGoToTheOpenMenuThenToPagesThenToActions() {
        Player player = Player.in(duel).type("i");
        assertThat(player.screen()).startsWith("┌ Inventory ─").contains("One spear.");

        player.type("ibia");

        verify(duel).apply("buy:lamp");
        verify(duel).apply("hit");
    }

    @Test
    void asksBeforeWhatCannotBeUndone() {
        Player player = Player.in(duel).type("y");
        assertThat(player.screen()).contains("Give up?", "▸ n No");
        player.press(ENTER);
        verify(duel, never()).apply(any());

        player.type("yy");

        verify(duel).apply("yield");
    }

    @Test
    void pagesHelpAndLeavingNeedOnlyArrowsEnterAndEsc() {
        Player player = Player.in(duel);

        assertThat(player.press(ESCAPE, DOWN, ENTER).screen()).contains("One spear.");
        assertThat(player.press(ESCAPE, ESCAPE, UP, UP, ENTER).screen()).contains("Hit first.");
        assertThat(player.press(ESCAPE, ESCAPE, UP, ENTER).hasLeft()).isTrue();
        verify(duel).close();
    }

    @Test
    void qLeavesUnlessTheModeUsesIt() {
        MatchSession quaffing = Fakes.session(
                Scene.of("Inn", Text.EMPTY), Action.of("quaff", "Quaff").withKey('q'));

        assertThat(Player.in(quaffing).type("q").hasLeft()).isFalse();
        verify(quaffing).apply("quaff");
        assertThat(Player.in(duel).type("q").hasLeft()).isTrue();
    }

    @Test
    void theLogScrollsBack() {
        when(duel.recentMessages())
                .thenReturn(IntStream.range(0, 200)
                        .mapToObj(i -> new Message("Entry " + i + " of many.", Style.PLAIN))
                        .toList());
        Player player = Player.in(duel);
        assertThat(player.screen()).contains("Entry 199 ", "PgUp: 191 more").doesNotContain("Entry 183 ");

        assertThat(player.press(PAGE_UP).screen())
                .contains("Entry 183 ", "PgDn: 8 newer")
                .doesNotContain("Entry 199 ");
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "11, 5"})
    void theLogHasALineForEachMessageAndGrowsOnlyIntoRowsThatTheSceneLeaves(int sceneRows, int firstShown) {
        MatchSession crowded =
                Fakes.session(Scene.of("Hall", Text.of("row\n".repeat(sceneRows))), Action.of("pick", "Pick"));
        String[] lines = IntStream.range(0, 9)
                .mapToObj(i -> "Fighter " + i + " strikes.")
                .toArray(String[]::new);
        Fakes.on(crowded, "pick", () -> {}, lines);

        assertThat(Player.in(crowded)
                        .press(ENTER)
                        .screen()
                        .lines()
                        .filter(row -> row.contains("Fighter"))
                        .map(row -> row.replace("│", "").strip()))
                .containsExactlyElementsOf(List.of(lines).subList(firstShown, 9));
    }

    @ParameterizedTest
    @CsvSource({"80, 24, 4", "100, 30, 4", "140, 45, 6"})
    void spareRowsGoToTheSceneAndNotToTheLog(int columns, int rows, int logRows) {
        List<String> screen =
                Player.in(duel).resize(columns, rows).screen().lines().toList();

        assertThat(screen.get(rows - logRows - 2)).startsWith("├──");
    }

    @Test
    void aNoticeAppearsWithoutAKey() {
        Player player = Player.in(duel);
        when(duel.takeNotices()).thenReturn(List.of("The disk is full.")).thenReturn(List.of());
        Fakes.passTime(duel);

        assertThat(player.waits(600).screen()).contains("The disk is full.");
    }

    @Test
    void aModeThatThrowsSendsThePlayerToTheMenu() {
        when(duel.apply("hit")).thenThrow(new HostException("The mode 'duel' failed."));
        Player player = Player.in(duel).press(ENTER);

        verify(duel, atLeastOnce()).close();
        assertThat(player.screen()).contains("The mode 'duel' failed.");
        assertThat(player.press(ENTER).screen()).startsWith("┌ Stoa ─");
    }

    @Test
    void aLastSaveThatFailsIsNotLostWithTheScreen() {
        doThrow(new HostException("Could not save.")).when(duel).close();

        assertThatThrownBy(() -> Player.in(duel).type("q")).hasMessage("Could not save.");
    }

    @Test
    void theEndOffersTheSameSeedANewOneAndTheMenu() {
        PlayerHost host = Fakes.host();
        MatchSession again = Fakes.duel();
        when(host.start(new NewGame("duel", Map.of(), OptionalLong.of(42)))).thenReturn(again);
        Fakes.on(duel, "hit", () -> Fakes.ends(duel), "Ashwing falls.");
        Player player = new Player(host, Optional.of(duel), Player.UTF_8).hold(ENTER, 10);

        assertThat(player.screen()).isEqualTo("""
                ┌ Dusk ────────────────────────────────────────────────────────────────────────┐
                │                                                                              │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                │ All is still.                                                                │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                ├ Game over ────────────┬ Outcome: Victory ────────────────────────────────────┤
                │ ▸ s Same seed again   │ The west wins.                                       │
                │   n New seed          │ Coins 1,200  Rounds 3                                │
                │   m Back to the menu  │ Seed 42                                              │
                │   w Whole scene       │                                                      │
                │   l Log               │                                                      │
                ├───────────────────────┴──────────────────────────────────────────────────────┤
                │ Ashwing falls.                                                               │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                └ ↑↓ choose  Enter confirm  Esc menu  q leave  ? help ─────────────────────────┘
                """);
        verify(duel, never()).close();
        assertThat(player.press(ENTER).screen()).startsWith("┌ Duel · round 2");
        verify(duel).close();
    }

    @Test
    void resizingToNothingAndBackLosesNothing() {
        Player player = Player.in(duel).type("b");
        String before = player.screen();

        assertThat(player.resize(30, 6).screen()).isEqualTo("""
                Too small: Stoa needs 80 × 24.
                This window is 30 × 6. Make it
                larger to go on; nothing is
                lost. Or press Ctrl-C and use
                --plain.

                """);
        assertThat(player.resize(1, 1).press(ENTER).screen()).isEqualTo("T\n");
        assertThat(player.resize(80, 24).screen()).isEqualTo(before);
        verify(duel, never()).apply(any());
    }

    @Test
    void aMenuOfThousandsScrolls() {
        Action[] actions = IntStream.range(0, 5000)
                .mapToObj(i -> Action.of("pick:" + i, "Pick " + i))
                .toArray(Action[]::new);
        MatchSession picking = Fakes.session(Scene.of("Store", Text.EMPTY), actions);

        assertThat(Player.in(picking).press(END, UP, ENTER).screen())
                .contains("▸ Pick 4998", "▴")
                .doesNotContain("Pick 0");
        verify(picking).apply("pick:4998");
    }

    @Test
    void aLongPageScrolls() {
        Text lines =
                Text.of(IntStream.rangeClosed(1, 100).mapToObj(i -> "line " + i).collect(Collectors.joining("\n")));
        MatchSession reading = Fakes.session(Scene.of("Desk", Text.EMPTY).withPage(new Page('b', "book", lines)));

        assertThat(Player.in(reading).type("b").press(END, UP).screen())
                .contains("line 78 ", "line 99 ", "78-99 of 100")
                .doesNotContain("line 100");
    }

    @Test
    void theHintOfMoreHidesNoPartOfAFigure() {
        MenuItem item = MenuItem.action("Buy", "buy").withDetail(Text.of("A line.\n".repeat(30)));
        Scene scene = Scene.of("Shop", Text.of("Wares")).withMenu(new Menu("Buy", List.of(item)));
        MatchSession shop = Fakes.session(scene, Action.of("buy", "Buy Linen Cuirass for Myrto, 300 gold"));

        assertThat(Player.in(shop).screen()).containsPattern("Buy Linen Cuirass for Myrto, … ?─* Tab: more");
    }
}
