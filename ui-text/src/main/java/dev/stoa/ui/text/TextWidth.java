package dev.stoa.ui.text;

import java.util.Arrays;

/** Measures text as a terminal does: by glyph, which is a character with its marks, and is one or two cells wide. */
public final class TextWidth {
    private static final int FIRST_MARK = 0x300;
    private static final int JOINER = 0x200d;
    private static final int AS_EMOJI = 0xfe0f;

    /** First and last code points, in order, of what Unicode calls wide: East Asian scripts and emoji. */
    private static final int[] WIDE = {
        0x1100, 0x115f, 0x231a, 0x231b, 0x2329, 0x232a, 0x23e9, 0x23ec, 0x23f0, 0x23f0, 0x23f3, 0x23f3, 0x25fd, 0x25fe,
        0x2614, 0x2615, 0x2648, 0x2653, 0x267f, 0x267f, 0x2693, 0x2693, 0x26a1, 0x26a1, 0x26aa, 0x26ab, 0x26bd, 0x26be,
        0x26c4, 0x26c5, 0x26ce, 0x26ce, 0x26d4, 0x26d4, 0x26ea, 0x26ea, 0x26f2, 0x26f3, 0x26f5, 0x26f5, 0x26fa, 0x26fa,
        0x26fd, 0x26fd, 0x2705, 0x2705, 0x270a, 0x270b, 0x2728, 0x2728, 0x274c, 0x274c, 0x274e, 0x274e, 0x2753, 0x2755,
        0x2757, 0x2757, 0x2795, 0x2797, 0x27b0, 0x27b0, 0x27bf, 0x27bf, 0x2b1b, 0x2b1c, 0x2b50, 0x2b50, 0x2b55, 0x2b55,
        0x2e80, 0x303e, 0x3041, 0xa4cf, 0xa960, 0xa97f, 0xac00, 0xd7a3, 0xf900, 0xfaff, 0xfe10, 0xfe19, 0xfe30, 0xfe6f,
        0xff01, 0xff60, 0xffe0, 0xffe6, 0x16fe0, 0x1b2ff, 0x1f004, 0x1f004, 0x1f0cf, 0x1f0cf, 0x1f18e, 0x1f18e, 0x1f191,
        0x1f19a, 0x1f1e6, 0x1f64f, 0x1f680, 0x1f6ff, 0x1f7e0, 0x1f7f0, 0x1f90c, 0x1f9ff, 0x1fa70, 0x1faff, 0x20000,
        0x3fffd
    };

    private TextWidth() {}

    /** The cells that a line of printable text takes. */
    public static int width(String text) {
        int cells = 0;
        for (int start = 0; start < text.length(); ) {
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
            boolean joined = last == JOINER && Character.getType(next) == Character.OTHER_SYMBOL;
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
        if (first >= FIRST_MARK && takesNoRoom(first)) {
            return 0;
        }
        boolean emoji = end > start + 1 && text.charAt(start + 1) == AS_EMOJI;
        return emoji || isWide(first) ? 2 : 1;
    }

    /** The index just past the glyphs from {@code start} that fit in so many cells. */
    public static int fit(String text, int start, int cells) {
        int at = start;
        int left = cells;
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

    private static boolean isWide(int point) {
        if (point < WIDE[0]) {
            return false;
        }
        int found = Arrays.binarySearch(WIDE, point);
        return found >= 0 || (-found - 1) % 2 == 1;
    }

    private static boolean isFlagLetter(int point) {
        return point >= 0x1f1e6 && point <= 0x1f1ff;
    }

    private static boolean takesNoRoom(int point) {
        int type = Character.getType(point);
        boolean skinTone = point >= 0x1f3fb && point <= 0x1f3ff;
        boolean hangulTail = point >= 0x1160 && point <= 0x11ff;
        return type == Character.NON_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || type == Character.FORMAT
                || skinTone
                || hangulTail;
    }
}
