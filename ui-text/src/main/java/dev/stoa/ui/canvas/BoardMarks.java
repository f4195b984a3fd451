package dev.stoa.ui.canvas;

import dev.stoa.api.view.Cell;
import dev.stoa.api.view.View;
import java.util.Optional;
import java.util.Set;

/**
 * What the front end adds to the board or grid whose cells can be picked.
 *
 * @param kind the first view of this kind that is painted takes the marks, and the clicks
 * @param origin the move's other cell, such as the one from which it has been begun
 */
public record BoardMarks(View.Kind kind, Optional<Cell> cursor, Optional<Cell> origin, Set<Cell> legal) {}
