package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.verify;

import com.googlecode.lanterna.TextColor;
import dev.stoa.api.game.Action;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Tile;
import dev.stoa.api.view.Tint;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.Key;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TurnedBoardTest {
    private static final Board BOARD = Board.of(3, 2, cell -> switch (cell.name()) {
                case "a1" -> Tile.of("K", "white king").ownedBy(0).tinted(Tint.DANGER);
                case "c2" -> Tile.of("k", "black king").ownedBy(1);
                default -> Tile.EMPTY;
            })
            .withFirstRowAtBottom();

    private static MatchSession showing(Board board, String... cells) {
        return Fakes.session(
                Scene.of("Board", board),
                Stream.of(cells)
                        .map(name -> Action.of(name, name).at(Cell.named(name).orElseThrow()))
                        .toArray(Action[]::new));
    }

    private static String drawn(Player player) {
        return player.screen()
                .lines()
                .skip(1)
                .takeWhile(row -> row.startsWith("│"))
                .map(row -> row.replace("│", "").strip().replaceAll(" +", " "))
                .filter(row -> !row.isEmpty())
                .collect(Collectors.joining(" / "));
    }

    @ParameterizedTest
    @CsvSource({
        "0, a b c / 2 · · k / 1 K! [·] ·",
        "1, 1 2 / a K! · / b [·] · / c · k",
        "2, c b a / 1 · [·] K! / 2 k · ·",
        "-1, 2 1 / c k · / b · [·] / a · K!"
    })
    void theLabelsTurnWithTheCells(int quarters, String rows) {
        assertThat(drawn(Player.in(showing(BOARD.turned(quarters), "b1")))).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource({
        "0, UP, b2",
        "0, RIGHT, c1",
        "1, RIGHT, b2",
        "1, UP, a1",
        "2, DOWN, b2",
        "2, RIGHT, a1",
        "3, LEFT, b2",
        "3, UP, c1"
    })
    void theArrowsFollowTheScreen(int quarters, Key.Type arrow, String cell) {
        MatchSession session = showing(BOARD.turned(quarters), "b1");

        assertThat(Player.in(session).press(arrow, Key.Type.ENTER).screen()).contains("There is no move at " + cell);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aClickPicksWhatIsDrawnThere(int quarters) {
        MatchSession session = showing(BOARD.turned(quarters), "b1", "c2");
        Player.in(session).click("(k)");

        verify(session).apply("c2");
    }

    @Test
    void theDarkSeatIsDrawnBlack() {
        Player player = new Player(
                Fakes.host(),
                Optional.of(showing(BOARD.withDarkSeat(1), "b1")),
                Map.of("LANG", "en_GB.UTF-8", "TERM", "xterm-256color"));

        assertThat(colourOf(player, " k ")).isEqualTo(new TextColor.Indexed(16));
        assertThat(colourOf(player, " K!")).isEqualTo(new TextColor.Indexed(231));
    }

    private static TextColor colourOf(Player player, String tile) {
        String[] rows =
                player.screen().substring(0, player.screen().indexOf(tile)).split("\n", -1);
        return player.cell(rows[rows.length - 1].length() + 1, rows.length - 1).getForegroundColor();
    }

    @Test
    void onceTheBoardFacesTheOtherPlayerTheCursorIsOnTheirSide() {
        MatchSession session = showing(BOARD, "a1");
        Fakes.on(
                session,
                "a1",
                () -> Fakes.shows(
                        session,
                        Scene.of("Board", BOARD.turned(2)),
                        Action.of("c2", "c2").at(new Cell(2, 1))));

        assertThat(Player.in(session).press(Key.Type.ENTER).screen()).contains("[k]");
    }
}
