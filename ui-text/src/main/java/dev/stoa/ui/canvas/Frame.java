package dev.stoa.ui.canvas;

import dev.stoa.api.view.Style;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
import java.util.ArrayList;
import java.util.List;

/** The border of a screen, its dividers, and the words that stand in them. */
public final class Frame {
    private Frame() {}

    /**
     * Draws a border, and gives the room inside it.
     *
     * @param hints each a key, a space and what it does; if they do not all fit, those before the last make way
     */
    public static Rect draw(Canvas canvas, Rect area, String title, List<String> hints) {
        canvas.lineAcross(area);
        canvas.lineAcross(area.below(area.height() - 1));
        canvas.lineDown(area);
        canvas.lineDown(area.columns(area.width() - 1, 1));
        Rect top = area.inset(1, 0);
        label(canvas, top, StyledLine.of(title, Style.STRONG));
        label(canvas, top.below(area.height() - 1), fitting(hints, top.width() - 2));
        return area.inset(1, 1);
    }

    /** Draws a divider along the first row of an area, and gives the room under it. */
    public static Rect divide(Canvas canvas, Rect area, String title) {
        canvas.lineAcross(area);
        label(canvas, area, StyledLine.of(title, Style.STRONG));
        return area.below(1);
    }

    /** Writes at the left of the line along the first row of an area. */
    public static void label(Canvas canvas, Rect area, StyledLine words) {
        if (words.width() > 0 && area.width() > 2 && area.height() > 0) {
            canvas.write(area.x(), area.y(), spaced(words.cut(area.width() - 2)));
        }
    }

    /** Writes at the right of the line along the first row of an area. */
    public static void remark(Canvas canvas, Rect area, String words) {
        remark(canvas, area, words, Style.INFO);
    }

    public static void remark(Canvas canvas, Rect area, String words, Style style) {
        StyledLine line = spaced(StyledLine.of(words, style));
        canvas.write(area.right() - line.width() - 1, area.y(), line);
    }

    /** The label is cut to leave the remark its room, since a remark over it could hide half a figure. */
    public static void labelAndRemark(Canvas canvas, Rect area, String label, String remark) {
        label(canvas, area.columns(0, area.width() - TextWidth.width(remark) - 2), StyledLine.of(label, Style.STRONG));
        remark(canvas, area, remark);
    }

    private static StyledLine spaced(StyledLine words) {
        return StyledLine.of(" ", Style.PLAIN).then(words).then(" ", Style.PLAIN);
    }

    private static StyledLine fitting(List<String> hints, int width) {
        List<String> kept = new ArrayList<>(hints);
        while (kept.size() > 1 && TextWidth.width(String.join("  ", kept)) > width) {
            kept.remove(kept.size() - 2);
        }
        StyledLine line = StyledLine.EMPTY;
        for (String hint : kept) {
            int space = hint.indexOf(' ');
            line = line.then(line.width() > 0 ? "  " : "", Style.PLAIN)
                    .then(hint.substring(0, space), Style.INFO)
                    .then(hint.substring(space), Style.PLAIN);
        }
        return line;
    }
}
