package dev.stoa.ui.canvas;

import dev.stoa.api.view.Cell;
import java.util.Optional;
import java.util.Set;

/**
 * What the front end adds to the board, grid and cards that can be picked. The first board or grid that is painted takes the marks and the
 * clicks, and so does every card.
 *
 * @param origin the move's other cell, such as the one from which it has been begun
 * @param chosen what is in a selection so far
 */
public record BoardMarks(
        Surface surface, Optional<Cell> cursor, Optional<Cell> origin, Set<Cell> legal, Set<Cell> chosen) {
    /** The cursor, unless it is on a card. */
    public Optional<Cell> cursorOnCells() {
        return cursor.filter(cell -> !surface.isCard(cell));
    }
}
