package dev.stoa.data.json;

/** Blanks out what people write but JSON forbids. Nothing moves, so lines and columns stay true. */
final class CommentStripper {
    private CommentStripper() {}

    /** Blanks comments, trailing commas and typographic spaces. An unclosed comment is left, to be reported. */
    static char[] blank(String source) {
        char[] text = source.toCharArray();
        int comma = -1;
        char previous = '[';
        int at = 0;
        while (at < text.length) {
            char unit = text[at];
            int ignorable = unit == '/' ? endOfComment(source, at) : isBlank(unit) ? at + 1 : at;
            if (ignorable < 0) {
                break;
            }
            if (ignorable > at) {
                for (; at < ignorable; at++) {
                    text[at] = isLineEnd(text[at]) ? text[at] : ' ';
                }
                continue;
            }
            if (comma >= 0 && (unit == ']' || unit == '}')) {
                text[comma] = ' ';
            }
            comma = unit == ',' && "[{,:".indexOf(previous) < 0 ? at : -1;
            previous = unit;
            at = unit == '"' ? endOfString(text, at) : at + 1;
        }
        return text;
    }

    /** Returns the index after a string's closing quote, or the end of its line if it has none. */
    static int endOfString(char[] text, int quote) {
        int at = quote + 1;
        while (at < text.length && !isLineEnd(text[at])) {
            if (text[at] == '"') {
                return at + 1;
            }
            at += text[at] == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length);
    }

    static boolean isLineEnd(char unit) {
        return unit == '\n' || unit == '\r';
    }

    /** Returns the index after the comment, the start if none begins there, or -1 if it is never closed. */
    private static int endOfComment(String source, int start) {
        if (source.startsWith("/*", start)) {
            int close = source.indexOf("*/", start + 2);
            return close < 0 ? -1 : close + 2;
        }
        int end = start;
        if (source.startsWith("//", start)) {
            while (end < source.length() && !isLineEnd(source.charAt(end))) {
                end++;
            }
        }
        return end;
    }

    private static boolean isBlank(char unit) {
        return Character.isWhitespace(unit) || Character.isSpaceChar(unit) || unit == 0xfeff || unit == 0x200b;
    }
}
