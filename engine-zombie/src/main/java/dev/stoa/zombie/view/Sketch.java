package dev.stoa.zombie.view;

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

    Sketch(int width, int height) {
        signs = new Span[height][width];
        fills = new Fill[height][width];
        for (int row = 0; row < height; row++) {
            Arrays.fill(signs[row], BLANK);
            Arrays.fill(fills[row], Fill.NONE);
        }
    }

    /** Each character takes one cell, so none may be {@linkplain KindSigns#isNarrow wide}. */
    void write(int column, int row, String text, Style style) {
        int[] points = text.codePoints().toArray();
        for (int i = 0; i < points.length; i++) {
            if (holds(column + i, row)) {
                signs[row][column + i] = new Span(Character.toString(points[i]), style);
            }
        }
    }

    void writeCentred(int row, String text, Style style) {
        write((signs[0].length - text.length()) / 2, row, text, style);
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
        return new Grid(Stream.of(signs).map(List::of).toList(), description)
                .withFills(Stream.of(fills).map(List::of).toList());
    }
}
