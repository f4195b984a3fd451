package dev.stoa.ui.layout;

import dev.stoa.api.host.Printable;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
import java.util.List;

/** Centres a grid, or scrolls it to its focus. Signs at the edges show where there is more. */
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
        int room = columns * cell <= area.width() ? area.width() : Math.max(0, area.width() - LayoutBlock.MARGINS);
        int across = Math.min(columns, room / cell);
        int down = Math.min(grid.rows().size(), area.height());
        int firstColumn = first(grid.focusColumn(), across, columns);
        int firstRow = first(grid.focusRow(), down, grid.rows().size());
        int left = area.x() + (area.width() - across * cell) / 2;
        int top = area.y() + (area.height() - down) / 2;
        for (int y = 0; y < down; y++) {
            List<Span> row = grid.rows().get(firstRow + y);
            for (int x = 0; canvas.shows(top + y) && x < across && firstColumn + x < row.size(); x++) {
                Span span = row.get(firstColumn + x);
                canvas.write(left + x * cell, top + y, StyledLine.of(span.text(), span.style()));
            }
        }
        int edge = area.right() - 1;
        sign(canvas, firstColumn > 0, area.x(), top + down / 2, "◂");
        sign(canvas, firstColumn + across < columns, edge, top + down / 2, "▸");
        if (left + across * cell <= edge) {
            sign(canvas, firstRow > 0, edge, top, "▴");
            sign(canvas, firstRow + down < grid.rows().size(), edge, top + down - 1, "▾");
        }
    }

    private static int first(int focus, int shown, int count) {
        return Math.max(0, Math.min(Math.max(0, focus) - shown / 2, count - shown));
    }

    private static void sign(Canvas canvas, boolean needed, int x, int y, String sign) {
        if (needed) {
            canvas.write(x, y, StyledLine.of(sign, Style.MUTED));
        }
    }
}
