package dev.stoa.api.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({"0, 0, a1", "3, 2, d3", "25, 9, z10", "26, 0, aa1", "199, 199, gr200"})
    void aCellsNameReadsBack(int column, int row, String name) {
        assertThat(new Cell(column, row).name()).isEqualTo(name);
        assertThat(Cell.named(name.toUpperCase(Locale.ROOT))).contains(new Cell(column, row));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "d", "3", "d0", "3d", "d99999999999", "δ3"})
    void otherWordsNameNoCell(String word) {
        assertThat(Cell.named(word)).isEmpty();
    }

    @Test
    void aBoardPutsItselfIntoWords() {
        Board board = Board.of(
                3,
                2,
                cell -> cell.column() == 0
                        ? Tile.of("#", "wall")
                        : cell.equals(new Cell(2, 1)) ? Tile.of("K", "king").tinted(Tint.LAST_MOVE) : Tile.EMPTY);

        assertThat(board.description()).isEqualTo("A board from a1 to c2.\nking: c2\nwall: a1 a2\nLast move: c2");
    }

    @Test
    void aSceneFindsItsFirstBoard() {
        Board small = Board.of(1, 1, cell -> Tile.EMPTY);
        View body = Split.rows(Text.of("Above"), new Panel("Mine", small), Board.of(2, 2, cell -> Tile.EMPTY));

        assertThat(Scene.of("Two", body).findView(Board.class)).contains(small);
        assertThat(Scene.of("Two", body).findView(Grid.class)).isEmpty();
    }
}
