package dev.stoa.ui.canvas;

import dev.stoa.api.view.Style;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
        label(canvas, area, ClickableLine.of(words));
    }

    public static void label(Canvas canvas, Rect area, ClickableLine words) {
        if (words.width() > 0 && area.width() > 2 && area.height() > 0) {
            canvas.write(
                    area.x(),
                    area.y(),
                    StyledLine.of(" ".repeat(Math.min(area.width(), words.width() + 2)), Style.PLAIN));
            words.draw(canvas, area.inset(1, 0));
        }
    }

    /** Writes at the right of the line along the first row of an area. One such as "Tab: more" can be clicked. */
    public static void remark(Canvas canvas, Rect area, String words) {
        remark(canvas, area, words, Style.INFO);
    }

    public static void remark(Canvas canvas, Rect area, String words, Style style) {
        StyledLine line = spaced(StyledLine.of(words, style));
        Rect place = new Rect(area.right() - line.width() - 1, area.y(), line.width(), 1);
        canvas.write(place.x(), place.y(), line);
        Key.named(words.substring(0, Math.max(0, words.indexOf(':'))))
                .ifPresent(key -> canvas.mouse().onClick(place, key));
    }

    /** The label is cut to leave the remark its room, since a remark over it could hide half a figure. */
    public static void labelAndRemark(Canvas canvas, Rect area, String label, String remark) {
        label(canvas, area.columns(0, area.width() - TextWidth.width(remark) - 2), StyledLine.of(label, Style.STRONG));
        remark(canvas, area, remark);
    }

    private static StyledLine spaced(StyledLine words) {
        return StyledLine.of(" ", Style.PLAIN).then(words).then(" ", Style.PLAIN);
    }

    private static ClickableLine fitting(List<String> hints, int width) {
        List<String> kept = new ArrayList<>(hints);
        while (kept.size() > 1 && TextWidth.width(String.join("  ", kept)) > width) {
            kept.remove(kept.size() - 2);
        }
        ClickableLine line = ClickableLine.EMPTY;
        for (String hint : kept) {
            line = withHint(line.then(line.width() > 0 ? "  " : "", Style.PLAIN), hint);
        }
        return line;
    }

    /** All of a hint can be clicked if it names one key, and else each of its arrows. */
    private static ClickableLine withHint(ClickableLine line, String hint) {
        String name = hint.substring(0, hint.indexOf(' '));
        String words = hint.substring(name.length());
        Optional<Key> key = Key.named(name);
        if (key.isPresent()) {
            return line.then(StyledLine.of(name, Style.INFO).then(words, Style.PLAIN), key.get());
        }
        ClickableLine longer = line;
        for (int i = 0; i < name.length(); i++) {
            String arrow = name.substring(i, i + 1);
            longer = longer.then(
                    StyledLine.of(arrow, Style.INFO), Key.named(arrow).orElseThrow());
        }
        return longer.then(words, Style.PLAIN);
    }
}
