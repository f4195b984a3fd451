package dev.stoa.ui.text;

import org.jline.utils.WCWidth;

/** Measures text as a terminal does: by glyph, which is a character with its marks, and is one or two cells wide. */
public final class TextWidth {
    private static final int FIRST_MARK = 0x300;
    private static final int FIRST_WIDE = 0x1100;
    private static final int JOINER = 0x200d;
    private static final int AS_EMOJI = 0xfe0f;

    private TextWidth() {}

    /** The cells that a line of printable text takes. */
    public static int width(String text) {
        int cells = narrowUntil(text, 0, text.length());
        for (int start = cells; start < text.length(); ) {
            int end = glyphEnd(text, start);
            cells += glyphWidth(text, start, end);
            start = end;
        }
        return cells;
    }

    /** The index just past the glyph that begins at {@code start}. */
    public static int glyphEnd(String text, int start) {
        int last = text.codePointAt(start);
        int end = start + Character.charCount(last);
        while (end < text.length() && text.charAt(end) >= FIRST_MARK) {
            int next = text.codePointAt(end);
            boolean flag = end == start + 2 && isFlagLetter(last) && isFlagLetter(next);
            boolean joined = last == JOINER && mayBePicture(next);
            if (!flag && !joined && !takesNoRoom(next)) {
                break;
            }
            last = next;
            end += Character.charCount(next);
        }
        return end;
    }

    /** The cells that one glyph takes; 0 for marks with nothing to stand on. */
    public static int glyphWidth(String text, int start, int end) {
        int first = text.codePointAt(start);
        if (first >= FIRST_MARK && takesNoRoom(first) && !isSkinTone(first)) {
            return 0;
        }
        int afterFirst = start + Character.charCount(first);
        int second = afterFirst < end ? text.codePointAt(afterFirst) : 0;
        boolean emoji = second == AS_EMOJI || isSkinTone(first) || (isSkinTone(second) && mayBePicture(first));
        return emoji || isWide(first) ? 2 : 1;
    }

    /** The index just past the glyphs from {@code start} that fit in so many cells. */
    public static int fit(String text, int start, int cells) {
        int at = narrowUntil(text, start, cells);
        int left = cells - (at - start);
        while (at < text.length()) {
            int end = glyphEnd(text, at);
            left -= glyphWidth(text, at, end);
            if (left < 0) {
                break;
            }
            at = end;
        }
        return at;
    }

    /** Skips up to {@code most} characters that are each a glyph of one cell, which most text is, without looking them up. */
    private static int narrowUntil(String text, int start, int most) {
        int end = start;
        while (end < text.length() && end - start <= most && text.charAt(end) < FIRST_MARK) {
            end++;
        }
        // A mark may follow the last of them.
        return end == text.length() && end - start <= most ? end : Math.max(start, end - 1);
    }

    private static boolean isWide(int point) {
        return point >= FIRST_WIDE && WCWidth.wcwidth(point) == 2;
    }

    /** Some emoji are arrows, which count as mathematics, and the newest are unknown to an older JDK. */
    private static boolean mayBePicture(int point) {
        int type = Character.getType(point);
        return point >= FIRST_WIDE
                && (type == Character.OTHER_SYMBOL || type == Character.MATH_SYMBOL || type == Character.UNASSIGNED);
    }

    private static boolean isSkinTone(int point) {
        return point >= 0x1f3fb && point <= 0x1f3ff;
    }

    private static boolean isFlagLetter(int point) {
        return point >= 0x1f1e6 && point <= 0x1f1ff;
    }

    private static boolean takesNoRoom(int point) {
        int type = Character.getType(point);

        boolean hangulTail = point >= 0x1160 && point <= 0x11ff;
        return type == Character.NON_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || type == Character.FORMAT
                || isSkinTone(point)
                || hangulTail;
    }
}
