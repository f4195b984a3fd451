package dev.stoa.ui.widget;

import dev.stoa.api.host.Printable;
import dev.stoa.api.internal.Graphemes;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.TextWidth;

/** One line of text under edit, with a caret and a limit in characters. */
public final class TextField {

    private final int maxLength;
    private String before = "";
    private String after = "";
    private String firstHalf = "";

    public TextField(int maxLength) {
        this.maxLength = maxLength;
    }

    public String text() {
        return before + after;
    }

    public int length() {
        return Graphemes.count(text());
    }

    public static boolean edits(Key key) {
        return key.types()
                || switch (key.type()) {
                    case LEFT, RIGHT, HOME, END, BACKSPACE, DELETE -> true;
                    default -> false;
                };
    }

    /** Takes a key that {@link #edits}, and tells whether there was room for it. */
    public boolean press(Key key) {
        if (key.types()) {
            return type(key.character());
        }
        switch (key.type()) {
            case LEFT -> moveTo(lastGlyphStart());
            case RIGHT -> moveTo(before.length() + nextGlyphEnd());
            case HOME -> moveTo(0);
            case END -> moveTo(text().length());
            case BACKSPACE -> before = before.substring(0, lastGlyphStart());
            case DELETE -> after = after.substring(nextGlyphEnd());
            default -> {}
        }
        return true;
    }

    /** A code point beyond 16 bits comes as two keys, and the first waits for the second. */
    private boolean type(char unit) {
        String typed = (Character.isLowSurrogate(unit) ? firstHalf : "") + unit;
        firstHalf = Character.isHighSurrogate(unit) ? String.valueOf(unit) : "";
        return !firstHalf.isEmpty() || insert(Printable.line(typed));
    }

    /** Takes as much of the first line as there is room for, and tells whether that was all of it. */
    public boolean paste(String pasted) {
        return firstLine(pasted).codePoints().allMatch(point -> insert(Character.toString(point)));
    }

    /** Takes the first line only if there is room for all of it, and tells whether there was. */
    public boolean pasteWhole(String pasted) {
        return insert(firstLine(pasted));
    }

    private static String firstLine(String pasted) {
        return Printable.line(
                pasted.replaceFirst("^[\\r\\n]+", "").lines().findFirst().orElse(""));
    }

    private boolean insert(String typed) {
        boolean fits = Graphemes.count(before + typed + after) <= maxLength;
        before += fits ? typed : "";
        return fits;
    }

    private void moveTo(int index) {
        String text = text();
        before = text.substring(0, index);
        after = text.substring(index);
    }

    private int lastGlyphStart() {
        int start = 0;
        while (start < before.length() && TextWidth.glyphEnd(before, start) < before.length()) {
            start = TextWidth.glyphEnd(before, start);
        }
        return start;
    }

    private int nextGlyphEnd() {
        return after.isEmpty() ? 0 : TextWidth.glyphEnd(after, 0);
    }

    /** The text around the caret, in so many cells. Its spaces do not break, so that it stays one line. */
    public Text around(int cells) {
        String right =
                after.substring(0, TextWidth.fit(after, 0, Math.max(cells / 3, cells - 1 - TextWidth.width(before))));
        String left = before;
        while (TextWidth.width(left) + TextWidth.width(right) >= cells && !left.isEmpty()) {
            left = left.substring(TextWidth.glyphEnd(left, 0));
        }
        return Text.of(left.replace(' ', '\u00a0'), Style.STRONG)
                .then(Canvas.CARET, Style.WARNING)
                .then(right.replace(' ', '\u00a0'), Style.STRONG);
    }
}
