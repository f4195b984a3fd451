package dev.stoa.ui.layout;

import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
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
public record LayoutBlock(
        int width, int height, int least, boolean grows, boolean whole, List<Heading> headings, Painter painter) {
    /** The two margins. */
    static final int MARGINS = 2;

    /** A title over some of a block's columns. */
    public record Heading(String title, int offset, int width) {}

    /** Draws a block. */
    @FunctionalInterface
    public interface Painter {
        void paint(Canvas canvas, Rect area);
    }

    /** Rows of text, which can neither shrink nor grow. */
    static LayoutBlock ofLines(List<StyledLine> lines, int width, int height) {
        int widest = MARGINS + lines.stream().mapToInt(StyledLine::width).max().orElse(0);
        boolean whole = widest <= width && lines.size() <= height;
        Painter painter = (canvas, area) -> canvas.write(area.inset(1, 0), lines);
        return new LayoutBlock(widest, lines.size(), lines.size(), false, whole, List.of(), painter);
    }

    public void paint(Canvas canvas, Rect area) {
        canvas.within(area, () -> painter.paint(canvas, area));
    }

    /** The same block under a divider of its own that holds its headings, if it has any. */
    public LayoutBlock ruled() {
        if (headings.isEmpty()) {
            return this;
        }
        return new LayoutBlock(width, height + 1, least + 1, grows, whole, List.of(), (canvas, area) -> {
            canvas.lineAcross(area);
            for (Heading heading : headings) {
                Frame.label(
                        canvas,
                        area.columns(heading.offset(), heading.width()),
                        StyledLine.of(heading.title(), Style.STRONG));
            }
            paint(canvas, area.below(1));
        });
    }

    LayoutBlock headed(Heading heading) {
        int wide = Math.max(width, TextWidth.width(heading.title()) + MARGINS);
        return new LayoutBlock(wide, height, least, grows, whole, List.of(heading), painter);
    }

    LayoutBlock cutShort() {
        return new LayoutBlock(width, height, least, grows, false, headings, painter);
    }
}
