package dev.stoa.api.view;

import java.util.List;
import java.util.Objects;

/**
 * A map or a picture. Every cell is as wide as the widest, with nothing between them, so pad cells to space them out.
 *
 * <p>The focus is not drawn. Actions may stand on the cells of a scene's first grid, unless the scene has a {@link Board},
 * which suits most games that pick cells better.
 *
 * @param rows the cells, from the top left
 * @param description the grid in words, for players who cannot see it; enough to play by
 * @param focusColumn the column, from 0, that stays in sight when the grid has to scroll
 * @param focusRow the row, from 0, that stays in sight
 */
public record Grid(List<List<Span>> rows, String description, int focusColumn, int focusRow) implements View {
    /**
     * Copies the lists.
     *
     * @param rows the cells, from the top left
     * @param description the grid in words, for players who cannot see it; enough to play by
     * @param focusColumn the column, from 0, that stays in sight when the grid has to scroll
     * @param focusRow the row, from 0, that stays in sight
     */
    public Grid {
        Objects.requireNonNull(description, "a grid has a null description");
        rows = rows.stream().map(List::copyOf).toList();
    }

    /**
     * Makes a grid whose top left stays in sight.
     *
     * @param rows the cells, from the top left
     * @param description the grid in words
     */
    public Grid(List<List<Span>> rows, String description) {
        this(rows, description, 0, 0);
    }

    @Override
    public Kind kind() {
        return Kind.GRID;
    }
}
