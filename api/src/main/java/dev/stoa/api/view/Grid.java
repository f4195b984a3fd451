package dev.stoa.api.view;

import java.util.List;
import java.util.Objects;

/**
 * A map or a board. Every cell is as wide as the widest, with nothing between them, so pad cells to space them out.
 *
 * <p>The focus is not drawn. To show a cursor, put brackets or a sign in its cell, such as {@code [x]} among cells three
 * wide, in {@link Style#STRONG}; the sign keeps it visible without colours. Say in the description where it is.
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
