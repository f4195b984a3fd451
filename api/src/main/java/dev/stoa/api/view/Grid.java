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
 * @param fills (since 1.2) what lies behind the cells; see {@link #withFills}
 * @param zooms (since 1.2) whether its cells grow in a large window; see {@link #zoomable}
 */
public record Grid(
        List<List<Span>> rows, String description, int focusColumn, int focusRow, List<List<Fill>> fills, boolean zooms)
        implements View {
    /**
     * Copies the lists.
     *
     * @param rows the cells, from the top left
     * @param description the grid in words, for players who cannot see it; enough to play by
     * @param focusColumn the column, from 0, that stays in sight when the grid has to scroll
     * @param focusRow the row, from 0, that stays in sight
     * @param fills what lies behind the cells
     * @param zooms whether its cells grow in a large window
     */
    public Grid {
        Objects.requireNonNull(description, "a grid has a null description");
        rows = rows.stream().map(List::copyOf).toList();
        fills = fills.stream().map(List::copyOf).toList();
    }

    /**
     * Makes a grid with nothing behind its cells.
     *
     * @param rows the cells, from the top left
     * @param description the grid in words, for players who cannot see it; enough to play by
     * @param focusColumn the column, from 0, that stays in sight when the grid has to scroll
     * @param focusRow the row, from 0, that stays in sight
     */
    public Grid(List<List<Span>> rows, String description, int focusColumn, int focusRow) {
        this(rows, description, focusColumn, focusRow, List.of(), false);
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

    /**
     * Puts ground, walls or fog behind the cells.
     *
     * @param behind a fill for each cell, from the top left; a cell that has none gets {@link Fill#NONE}
     * @return the changed grid
     * @since 1.2
     */
    public Grid withFills(List<List<Fill>> behind) {
        return new Grid(rows, description, focusColumn, focusRow, behind, zooms);
    }

    /**
     * Lets front ends draw each cell larger where there is room, with its sign in the middle. That suits a map, but not a grid whose cells spell words.
     *
     * @return the changed grid
     * @since 1.2
     */
    public Grid zoomable() {
        return new Grid(rows, description, focusColumn, focusRow, fills, true);
    }

    /**
     * {@return what lies behind a cell; {@link Fill#NONE} outside the fills}
     *
     * @param column its column, from 0
     * @param row its row, from 0
     * @since 1.2
     */
    public Fill fillAt(int column, int row) {
        return row >= 0
                        && row < fills.size()
                        && column >= 0
                        && column < fills.get(row).size()
                ? fills.get(row).get(column)
                : Fill.NONE;
    }

    @Override
    public Kind kind() {
        return Kind.GRID;
    }
}
