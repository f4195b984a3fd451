package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.game.Action;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tile;
import dev.stoa.ui.Fakes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AsciiBoardTest {
    private static final Tile KING = Tile.of("🤴", "king");
    private static final Tile KNIGHT = Tile.of("🏇", "knight");

    private static Scene row(Tile... tiles) {
        return Scene.of("Row", Board.of(tiles.length, 1, cell -> tiles[cell.column()]));
    }

    private static Player inAscii(MatchSession session) {
        return new Player(Fakes.host(), Optional.of(session), Map.of("STOA_ASCII", "1"));
    }

    private static MatchSession showing(Scene scene) {
        return Fakes.session(scene, Action.of("go", "Go").withKey('g'));
    }

    @Test
    void differentSignsStayDifferent() {
        Scene scene = row(
                Tile.of("♞", "knight"),
                KING,
                KNIGHT,
                Tile.of("★", "star"),
                Tile.of("●", "disc"),
                Tile.of("*", "spark"),
                Tile.of("🐉", "dragon").withAscii("Wy"));

        assertThat(inAscii(showing(scene)).screen())
                .containsPattern("1 +n +\\S +\\S +S +D +\\* +Wy ")
                .doesNotContainPattern("1 +n +(\\S) +\\1 ");
    }

    @Test
    void aSignKeepsItsLetterWhenAnotherLeaves() {
        MatchSession session = showing(row(KING, KNIGHT));
        Fakes.on(session, "go", () -> Fakes.shows(session, row(KING, Tile.EMPTY), Action.of("go", "Go")), "🤴 wins.");
        Player player = inAscii(session);
        assertThat(player.screen()).containsPattern("1 +I +K ");

        assertThat(player.type("g").screen()).containsPattern("1 +I +\\. ").contains("I  wins.");
    }

    @Test
    void aGridsSignsStayDifferentToo() {
        List<Span> cells = Stream.of("🌲", "🏠", "A♠", "A♥")
                .map(text -> new Span(text, Style.PLAIN))
                .toList();

        assertThat(inAscii(showing(Scene.of("Map", new Grid(List.of(cells), "A map."))))
                        .screen())
                .contains("& % ASAH");
    }
}
