package dev.stoa.ui.layout;

import dev.stoa.api.host.Printable;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Span;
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

/** Centres a grid, or scrolls it to its focus. */
final class GridLayout {
    private static final int LEAST_ROWS = 3;

    private final Grid grid;
    private final int cell;
    private final int columns;

    private GridLayout(Grid grid) {
        int widest = 1;
        int longest = 0;
        for (List<Span> row : grid.rows()) {
            longest = Math.max(longest, row.size());
            for (Span span : row) {
                widest = Math.max(widest, TextWidth.width(Printable.line(span.text())));
            }
        }
        this.grid = grid;
        this.cell = widest;
        this.columns = longest;
    }

    static LayoutBlock of(Grid grid, int width, int height) {
        GridLayout drawing = new GridLayout(grid);
        int wide = drawing.cell * drawing.columns;
        int rows = grid.rows().size();
        boolean whole = wide <= width && rows <= height;
        return new LayoutBlock(
                wide + LayoutBlock.MARGINS, rows, Math.min(rows, LEAST_ROWS), false, whole, List.of(), drawing::paint);
    }

    private void paint(Canvas canvas, Rect area) {
        Optional<BoardMarks> marks = canvas.claimMarks(View.Kind.GRID);
        Cell focus = marks.flatMap(BoardMarks::cursorOnCells).orElse(new Cell(grid.focusColumn(), grid.focusRow()));
        CellWindow window = CellWindow.of(
                area, new CellWindow.Extent(columns, grid.rows().size()), new CellWindow.Extent(cell, 1), focus);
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
            for (int x = window.first().column(); canvas.shows(top) && x < Math.min(end.column(), row.size()); x++) {
                canvas.write(
                        window.placeOf(x, y).x(),
                        top,
                        StyledLine.of(
                                spelling.apply(Tile.of(row.get(x).text(), "")),
                                row.get(x).style()));
            }
        }
        window.drawSigns(canvas);
        marks.ifPresent(present -> mark(canvas, window, present));
    }

    /** A grid's cells have no room for brackets, so its marks are an underline and swapped colours. */
    private static void mark(Canvas canvas, CellWindow window, BoardMarks marks) {
        window.takeClicks(canvas, UnaryOperator.identity());
        canvas.within(window.shown(), () -> {
            marks.legal()
                    .forEach(legal -> canvas.setLook(window.placeOf(legal.column(), legal.row()), CellLook.UNDERLINED));
            Stream.of(marks.cursor().stream(), marks.origin().stream(), marks.chosen().stream())
                    .flatMap(cells -> cells)
                    .forEach(picked -> canvas.highlight(window.placeOf(picked.column(), picked.row())));
        });
    }
}
