package dev.stoa.ui.controller;

import dev.stoa.api.view.Cell;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the cell that an arrow key leads to, where only some cells can be picked. */
final class CellSearch {
    private CellSearch() {}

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
