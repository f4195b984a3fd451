package dev.stoa.ui.layout;

import dev.stoa.api.host.Printable;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tile;
import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.BoardMarks;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.CellLook;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Centres a grid, or scrolls it to its focus. One that zooms gets the largest cells that fit. */
final class GridLayout {
    private static final int LEAST_ROWS = 3;

    private static final int MOST_ROWS_A_CELL = 3;

    private final Grid grid;
    /** The width of the widest sign. */
    private final int signWidth;

    private final int columns;
    private final CellWindow.Extent cell;

    private GridLayout(Grid grid, int width, int height) {
        int widest = 1;
        int longest = 0;
        for (List<Span> row : grid.rows()) {
            longest = Math.max(longest, row.size());
            for (Span span : row) {
                widest = span.text().equals(" ")
                        ? widest
                        : Math.max(widest, TextWidth.width(Printable.line(span.text())));
            }
        }
        this.grid = grid;
        this.signWidth = widest;
        this.columns = longest;
        this.cell = grid.zooms() ? zoomed(width, height) : new CellWindow.Extent(widest, 1);
    }

    /** A cell gets from one to two columns for each row. With two it looks square. */
    private CellWindow.Extent zoomed(int width, int height) {
        int across = width / Math.max(1, columns);
        int down = Math.max(
                1,
                Math.min(
                        MOST_ROWS_A_CELL,
                        Math.min(height / Math.max(1, grid.rows().size()), across)));
        return new CellWindow.Extent(Math.max(signWidth, Math.min(across, 2 * down)), down);
    }

    static LayoutBlock of(Grid grid, int width, int height) {
        GridLayout drawing = new GridLayout(grid, width, height);
        int wide = drawing.cell.across() * drawing.columns;
        int rows = drawing.cell.down() * grid.rows().size();
        boolean whole = wide <= width && rows <= height;
        return new LayoutBlock(
                wide + LayoutBlock.MARGINS,
                rows,
                Math.min(grid.rows().size(), LEAST_ROWS),
                false,
                whole,
                List.of(),
                drawing::paint);
    }

    private void paint(Canvas canvas, Rect area) {
        Optional<BoardMarks> marks = canvas.claimMarks(View.Kind.GRID);
        Cell focus = marks.flatMap(BoardMarks::cursorOnCells).orElse(new Cell(grid.focusColumn(), grid.focusRow()));
        CellWindow window =
                CellWindow.of(area, new CellWindow.Extent(columns, grid.rows().size()), cell, focus);
        Function<Tile, String> spelling = canvas.spelling(() -> grid.rows().stream()
                .flatMap(List::stream)
                .map(Span::text)
                .distinct()
                .map(text -> Tile.of(text, ""))
                .toList());
        Cell end = window.end();
        for (int y = window.first().row(); y < end.row(); y++) {
            List<Span> row = grid.rows().get(y);
            int top = window.placeOf(0, y).y();
            for (int x = window.first().column();
                    (cell.down() > 1 || canvas.shows(top)) && x < Math.min(end.column(), row.size());
                    x++) {
                drawCell(canvas, window.placeOf(x, y), x, y, spelling);
            }
        }
        window.drawSigns(canvas);
        marks.ifPresent(present -> mark(canvas, window, present));
    }

    private void drawCell(Canvas canvas, Rect place, int column, int row, Function<Tile, String> spelling) {
        Span sign = grid.rows().get(row).get(column);
        Fill fill = grid.fillAt(column, row);
        if (fill.kind() == Fill.Kind.WALL) {
            canvas.cover(place, "█", fill.colour());
        } else if (!sign.text().equals(" ")) {
            canvas.write(
                    place.x() + (cell.across() - signWidth) / 2,
                    place.y() + (cell.down() - 1) / 2,
                    StyledLine.of(spelling.apply(Tile.of(sign.text(), "")), sign.style()));
        } else if (fill.kind() == Fill.Kind.FOG && bordersGround(column, row)) {
            canvas.cover(place, "░", Style.MUTED);
        }
        if (fill.kind() != Fill.Kind.NONE) {
            canvas.setLook(place, CellLook.on(fill));
        }
    }

    private boolean bordersGround(int column, int row) {
        for (int y = row - 1; y <= row + 1; y++) {
            for (int x = column - 1; x <= column + 1; x++) {
                if (grid.fillAt(x, y).kind() == Fill.Kind.GROUND) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A grid's cells have no room for brackets, so its marks are an underline and swapped colours. */
    private void mark(Canvas canvas, CellWindow window, BoardMarks marks) {
        window.takeClicks(canvas, UnaryOperator.identity());
        canvas.within(window.shown(), () -> {
            marks.legal()
                    .forEach(legal -> canvas.setLook(
                            window.placeOf(legal.column(), legal.row()),
                            CellLook.on(grid.fillAt(legal.column(), legal.row()))
                                    .withUnderline()));
            Stream.of(marks.cursor().stream(), marks.origin().stream(), marks.chosen().stream())
                    .flatMap(cells -> cells)
                    .forEach(picked -> canvas.highlight(window.placeOf(picked.column(), picked.row())));
        });
    }
}
