package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.LEFT;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static dev.stoa.ui.input.Key.Type.TAB;
import static dev.stoa.ui.input.Key.Type.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.googlecode.lanterna.TextCharacter;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tile;
import dev.stoa.api.view.Tint;
import dev.stoa.ui.Fakes;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BoardScreenTest {
    private final MatchSession pawns = Fakes.pawns();

    @Test
    void theBoardShowsTheCursorTheLegalCellsAndTheLastMove() {
        assertThat(Player.in(pawns).screen()).isEqualTo("""
                ┌ Pawns ───────────────────────────────────────────────────────────────────────┐
                │                                                                              │
                │                                                                              │
                │                                                                              │
                │                             a      b      c      d                           │
                │                                                                              │
                │                        3    ·      ·      ·      ·                           │
                │                                                                              │
                │                                                                              │
                │                        2    ·      p'     ·      ·                           │
                │                                                                              │
                │                                                                              │
                │                        1   [P]     P      ·     (·)                          │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                ├ Move from a1, pawn ──────────────────────────────────────────────────────────┤
                │ r Resign                                                                     │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                │                                                                              │
                └ ←↑↓→ point  Tab next  Enter pick  Esc more  ? help ──────────────────────────┘
                """);
    }

    @Test
    void aMoveTakesTwoPicksAndUpIsUpOnTheScreen() {
        Player player = Player.in(pawns).press(ENTER, UP);
        assertThat(player.screen()).contains("<P>", "├ Step ", "Esc back");
        verify(pawns, never()).apply(any());

        player.press(UP, ENTER);

        verify(pawns).apply("leap");
    }

    @Test
    void escapeOrTheSameCellGivesUpABegunMove() {
        Player player = Player.in(pawns);
        String before = player.screen();

        assertThat(player.press(ENTER, UP, ESCAPE).screen()).isEqualTo(before);
        assertThat(player.press(ENTER, ENTER).screen()).isEqualTo(before);
    }

    @Test
    void aCellWithNoMoveCostsNoTurnAndSaysWhy() {
        assertThat(Player.in(pawns)
                        .press(LEFT, DOWN, RIGHT, ENTER, RIGHT, ENTER)
                        .screen())
                .contains("Push: it is blocked", "There is no move at c1.");
        verify(pawns, never()).apply(any());
    }

    @Test
    void tabFindsTheNextLegalCellAndTwoUsesAreAskedAbout() {
        Player player = Player.in(pawns).press(TAB);
        assertThat(player.screen()).contains("Build a wall, or Dig a well");

        player.press(ENTER, DOWN, ENTER);

        verify(pawns).apply("well");
    }

    @Test
    void clicksPickAtAnySize() {
        for (int rows : List.of(24, 60)) {
            clearInvocations(pawns);
            Player.in(pawns).resize(200, rows).click("[P]").click("(·)");

            verify(pawns).apply("step");
        }
    }

    @Test
    void theArrowsAndEnterReachActionsThatHaveNoCell() {
        Player.in(pawns).press(ESCAPE, DOWN, ENTER, ENTER);

        verify(pawns).apply("resign");
    }

    @Test
    void aLargeBoardScrollsWithTheCursorAndStillTakesClicks() {
        MatchSession large = Fakes.session(
                Scene.of("Large", Board.of(60, 60, cell -> Tile.EMPTY)),
                Action.of("near", "Near").at(new Cell(0, 0)),
                Action.of("far", "Far").at(new Cell(59, 59)));

        Player.in(large).press(TAB).click("[·]");

        verify(large).apply("far");
    }

    @ParameterizedTest
    @EnumSource(Appearance.Palette.class)
    void everyTintAndSeatCanBeToldApart(Appearance.Palette palette) {
        PlayerHost host = Fakes.host();
        when(host.appearance()).thenReturn(Appearance.DEFAULT.withPalette(palette));
        List<Tile> tiles = List.of(
                Tile.of("x", ""),
                Tile.of("x", "").tinted(Tint.SHADED),
                Tile.of("x", "").tinted(Tint.LAST_MOVE),
                Tile.of("x", "").ownedBy(0),
                Tile.of("x", "").ownedBy(1));
        MatchSession session =
                Fakes.session(Scene.of("Tints", Board.of(1, 5, cell -> tiles.get(cell.row()))), Action.of("go", "Go"));
        Player player = new Player(host, Optional.of(session), Player.UTF_8);
        List<String> rows = player.screen().lines().toList();

        List<List<TextCharacter>> drawn = IntStream.range(0, 22)
                .filter(y -> rows.get(y).contains("x"))
                .mapToObj(y -> IntStream.rangeClosed(-1, 2)
                        .mapToObj(x -> player.cell(rows.get(y).indexOf('x') + x, y))
                        .toList())
                .toList();

        assertThat(drawn).hasSize(5).doesNotHaveDuplicates();
        assertThat(drawn)
                .allMatch(cells -> palette == Appearance.Palette.NONE
                        || !cells.get(1)
                                .getForegroundColor()
                                .equals(cells.get(1).getBackgroundColor()));
    }

    private static Grid road() {
        return new Grid(
                List.of(Stream.of("W", ".", "@", ".", ".", "E", ".", "M")
                        .map(sign -> new Span(sign, Style.PLAIN))
                        .toList()),
                "A road.");
    }

    @Test
    void onAGridTheCursorJumpsBetweenLegalCells() {
        MatchSession session = Fakes.session(
                Scene.of("Road", road()),
                Action.of("w", "West").at(new Cell(0, 0)),
                Action.of("m", "Market").at(new Cell(7, 0)));

        Player.in(session).press(RIGHT, ENTER);

        verify(session).apply("m");
    }

    @ParameterizedTest
    @CsvSource({"M, travel", "E.M, east", "W.@, west", "@..E,"})
    void onAMapAClickTravelsOrStepsThatWay(String clicked, String action) {
        MatchSession session = Fakes.session(
                Scene.of("Road", road()),
                Action.of("west", "Go").withArrow(Arrow.LEFT).at(new Cell(1, 0)),
                Action.of("east", "Go").withArrow(Arrow.RIGHT).at(new Cell(3, 0)),
                Action.of("travel", "Go far").at(new Cell(7, 0)));

        Player.in(session).click(clicked);

        verify(session, times(action == null ? 0 : 1)).apply(action == null ? any() : action);
    }
}
