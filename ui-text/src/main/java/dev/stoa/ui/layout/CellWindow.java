package dev.stoa.ui.layout;

import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import java.util.function.UnaryOperator;

/**
 * The part of a grid or a board that an area shows: all of it in the middle, or else the cells around a focus. Rows count
 * from the top.
 *
 * @param shown where the cells in sight are drawn
 * @param first the cell at its top left
 */
record CellWindow(Rect area, Extent cells, Extent cell, Rect shown, Cell first) {
    /** A count of cells, or the screen's cells in one. */
    record Extent(int across, int down) {}

    static CellWindow of(Rect area, Extent cells, Extent cell, Cell focus) {
        int room = cells.across() * cell.across() <= area.width()
                ? area.width()
                : Math.max(0, area.width() - LayoutBlock.MARGINS);
        int across = Math.min(cells.across(), room / cell.across());
        int down = Math.min(cells.down(), area.height() / cell.down());
        int width = across * cell.across();
        int height = down * cell.down();
        return new CellWindow(
                area,
                cells,
                cell,
                new Rect(area.x() + (area.width() - width) / 2, area.y() + (area.height() - height) / 2, width, height),
                new Cell(first(focus.column(), across, cells.across()), first(focus.row(), down, cells.down())));
    }

    private static int first(int focus, int shown, int count) {
        return Math.max(0, Math.min(Math.max(0, focus) - shown / 2, count - shown));
    }

    /** The cell just past those in sight, in both directions. */
    Cell end() {
        return first.plus(shown.width() / cell.across(), shown.height() / cell.down());
    }

    Rect placeOf(int column, int row) {
        return new Rect(
                shown.x() + (column - first.column()) * cell.across(),
                shown.y() + (row - first.row()) * cell.down(),
                cell.across(),
                cell.down());
    }

    /** Has a click pick the cell that {@code named} gives for the one that is drawn there. */
    void takeClicks(Canvas canvas, UnaryOperator<Cell> named) {
        canvas.mouse()
                .onClickWithin(
                        shown,
                        click -> Key.pick(named.apply(first.plus(
                                (click.x() - shown.x()) / cell.across(), (click.y() - shown.y()) / cell.down()))));
    }

    /** Signs at the edges show where there is more. */
    void drawSigns(Canvas canvas) {
        int edge = area.right() - 1;
        int middle = shown.y() + shown.height() / 2;
        sign(canvas, first.column() > 0, area.x(), middle, "◂");
        sign(canvas, end().column() < cells.across(), edge, middle, "▸");
        if (shown.right() <= edge) {
            sign(canvas, first.row() > 0, edge, shown.y(), "▴");
            sign(canvas, end().row() < cells.down(), edge, shown.bottom() - 1, "▾");
        }
    }

    private static void sign(Canvas canvas, boolean needed, int x, int y, String sign) {
        if (needed) {
            canvas.write(x, y, StyledLine.of(sign, Style.MUTED));
        }
    }
}
