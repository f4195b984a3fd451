package dev.stoa.ui.layout;

import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Area;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.text.Cells;
import dev.stoa.ui.text.Line;
import java.util.List;

/**
 * A view laid out for some room. Widths include a margin of one cell at each side.
 *
 * @param width the columns that it would like
 * @param height the rows that it would like
 * @param least the rows below which it loses what scrolling cannot bring back
 * @param grows whether it can use any number of rows
 * @param whole whether all of it is seen in the room that it was laid out for
 * @param headings titles that belong in the divider above it
 */
public record Block(
        int width, int height, int least, boolean grows, boolean whole, List<Heading> headings, Painter painter) {
    /** The two margins. */
    static final int MARGINS = 2;

    /** A title over some of a block's columns. */
    public record Heading(String title, int offset, int width) {}

    /** Draws a block. */
    @FunctionalInterface
    public interface Painter {
        void paint(Canvas canvas, Area area);
    }

    /** Rows of text, which can neither shrink nor grow. */
    static Block ofLines(List<Line> lines, int width, int height) {
        int widest = MARGINS + lines.stream().mapToInt(Line::width).max().orElse(0);
        boolean whole = widest <= width && lines.size() <= height;
        Painter painter = (canvas, area) -> canvas.write(area.inset(1, 0), lines);
        return new Block(widest, lines.size(), lines.size(), false, whole, List.of(), painter);
    }

    public void paint(Canvas canvas, Area area) {
        canvas.within(area, () -> painter.paint(canvas, area));
    }

    /** The same block under a divider of its own that holds its headings, if it has any. */
    public Block ruled() {
        if (headings.isEmpty()) {
            return this;
        }
        return new Block(width, height + 1, least + 1, grows, whole, List.of(), (canvas, area) -> {
            canvas.lineAcross(area);
            for (Heading heading : headings) {
                Frame.label(
                        canvas,
                        area.columns(heading.offset(), heading.width()),
                        Line.of(heading.title(), Style.STRONG));
            }
            paint(canvas, area.below(1));
        });
    }

    Block headed(Heading heading) {
        int wide = Math.max(width, Cells.width(heading.title()) + MARGINS);
        return new Block(wide, height, least, grows, whole, List.of(heading), painter);
    }

    Block cutShort() {
        return new Block(width, height, least, grows, false, headings, painter);
    }
}
