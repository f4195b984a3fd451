package dev.stoa.zombie.view;

import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The cells of a grid while it is drawn. */
final class Sketch {
    private static final Span BLANK = new Span(" ", Style.PLAIN);

    private final Span[][] signs;
    private final Fill[][] fills;

    /** Starts with no signs, over some ground. That has as many rows as the sketch, or none. */
    Sketch(Seating.Size size, List<List<Fill>> ground) {
        signs = new Span[size.height()][size.width()];
        fills = new Fill[size.height()][size.width()];
        for (int row = 0; row < size.height(); row++) {
            Arrays.fill(signs[row], BLANK);
            Arrays.fill(fills[row], Fill.NONE);
        }
        for (int row = 0; row < ground.size(); row++) {
            fills[row] = ground.get(row).toArray(fills[row]);
        }
    }

    /** Each character takes one cell, so none may be {@linkplain KindSigns#isNarrow wide}. */
    void write(Cell start, String text, Style style) {
        for (int i = 0; i < text.length(); i++) {
            if (holds(start.column() + i, start.row())) {
                signs[start.row()][start.column() + i] =
                        text.charAt(i) == ' ' ? BLANK : new Span(text.substring(i, i + 1), style);
            }
        }
    }

    void writeCentred(int row, String text, Style style) {
        write(new Cell((signs[0].length - text.length()) / 2, row), text, style);
    }

    void fill(int column, int row, int width, int height, Fill fill) {
        for (int y = row; y < row + height; y++) {
            for (int x = column; x < column + width; x++) {
                if (holds(x, y)) {
                    fills[y][x] = fill;
                }
            }
        }
    }

    private boolean holds(int column, int row) {
        return row >= 0 && row < signs.length && column >= 0 && column < signs[0].length;
    }

    Grid grid(String description) {
        return new Grid(
                Stream.of(signs).map(List::of).toList(),
                description,
                0,
                0,
                Stream.of(fills).map(List::of).toList(),
                false);
    }
}
