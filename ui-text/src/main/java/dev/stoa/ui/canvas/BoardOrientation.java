package dev.stoa.ui.canvas;

import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;

/** Where a board's cells are drawn, once it is flipped and turned. A place counts from the top left of the drawing. */
public record BoardOrientation(Board board) {
    /** Whether the rows run across the screen, after an odd number of quarter turns. */
    public boolean isSideways() {
        return board.quarterTurns() % 2 == 1;
    }

    public int across() {
        return isSideways() ? board.rows() : board.columns();
    }

    public int down() {
        return isSideways() ? board.columns() : board.rows();
    }

    public Cell placeOf(Cell cell) {
        return turned(flipped(cell), board.quarterTurns(), board.columns(), board.rows());
    }

    /** It also takes a place beyond the edge, and then gives a cell that is off the board. */
    public Cell cellAt(Cell place) {
        return flipped(turned(place, (4 - board.quarterTurns()) % 4, across(), down()));
    }

    private Cell flipped(Cell cell) {
        return board.firstRowAtBottom() ? new Cell(cell.column(), board.rows() - 1 - cell.row()) : cell;
    }

    private static Cell turned(Cell cell, int quarters, int width, int height) {
        return quarters == 0
                ? cell
                : turned(new Cell(height - 1 - cell.row(), cell.column()), quarters - 1, height, width);
    }
}
