package dev.stoa.ui.controller;

import dev.stoa.api.game.Arrow;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the cell that an arrow key leads to, where only some cells can be picked. */
final class CellSearch {
    private CellSearch() {}

    /** One step for an arrow key, on a surface whose first row is drawn at the top or at the bottom. */
    static Cell step(Arrow arrow, Optional<Board> board) {
        int down = board.filter(Board::firstRowAtBottom).isPresent() ? -1 : 1;
        return switch (arrow) {
            case UP -> new Cell(0, -down);
            case DOWN -> new Cell(0, down);
            case LEFT -> new Cell(-1, 0);
            case RIGHT -> new Cell(1, 0);
        };
    }

    /** The nearest cell that lies straight ahead, or else the nearest on that side. */
    static Optional<Cell> toward(Cell from, Cell step, List<Cell> cells) {
        return cells.stream()
                .filter(to -> (to.column() - from.column()) * step.column() + (to.row() - from.row()) * step.row() > 0)
                .min(Comparator.comparing((Cell to) -> to.column() != from.column() && to.row() != from.row())
                        .thenComparingInt(to -> distance(from, to)));
    }

    static int distance(Cell from, Cell to) {
        return Math.abs(to.column() - from.column()) + Math.abs(to.row() - from.row());
    }
}
