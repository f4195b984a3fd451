package dev.stoa.api.view;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place on a {@link Board} or a {@link Grid}.
 *
 * @param column from 0; its name is a letter
 * @param row from 0; its name is a number from 1
 * @since 1.1
 */
public record Cell(int column, int row) {
    private static final int LETTERS = 26;
    private static final Pattern NAME = Pattern.compile("([a-z]{1,3})([1-9][0-9]{0,4})");

    /**
     * Reads a name.
     *
     * @param name such as {@code d3}, in either case
     * @return the cell, or nothing if that is no cell's name
     */
    public static Optional<Cell> named(String name) {
        Matcher parts = NAME.matcher(name.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        int column = parts.group(1).chars().reduce(0, (before, letter) -> before * LETTERS + letter - 'a' + 1);
        return Optional.of(new Cell(column - 1, Integer.parseInt(parts.group(2)) - 1));
    }

    /** {@return what players call it, such as {@code d3} for column 3 and row 2} */
    public String name() {
        return columnName() + (row + 1);
    }

    /** {@return the letters of its column: {@code a} to {@code z}, then {@code aa}} */
    public String columnName() {
        StringBuilder letters = new StringBuilder();
        for (int left = column; left >= 0; left = left / LETTERS - 1) {
            letters.insert(0, (char) ('a' + left % LETTERS));
        }
        return letters.toString();
    }

    /**
     * {@return the cell some steps away, which may be off the board}
     *
     * @param columns the steps toward later columns
     * @param rows the steps toward later rows
     */
    public Cell plus(int columns, int rows) {
        return new Cell(column + columns, row + rows);
    }

    @Override
    public String toString() {
        return name();
    }
}
