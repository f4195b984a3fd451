package dev.stoa.api.host;

/** Keeps text from packs, saves, recordings and modes from steering a terminal. All such text goes through it. */
public final class Printable {
    private Printable() {}

    /**
     * Makes text safe to print on one line.
     *
     * @param text any text
     * @return the text with a space for each tab or line break, and {@code ?} for every other control character,
     *     direction override and broken surrogate
     */
    public static String line(String text) {
        if (isPlainlySafe(text)) {
            return text;
        }
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            i += Character.charCount(point);
            if (point == '\t' || point == '\n' || point == '\r' || point == 0x2028 || point == 0x2029) {
                safe.append(' ');
            } else {
                safe.appendCodePoint(steers(point) ? '?' : point);
            }
        }
        return safe.toString();
    }

    /** Every frame passes all of its text through here, and nearly all of that is Latin letters, lines and signs. */
    private static boolean isPlainlySafe(String text) {
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if ((unit < ' ' || unit > '~')
                    && (unit < 0xa0 || unit > 0x2027)
                    && (unit < 0x2070 || unit >= Character.MIN_SURROGATE)) {
                return false;
            }
        }
        return true;
    }

    private static boolean steers(int point) {
        return Character.isISOControl(point)
                || Character.getType(point) == Character.SURROGATE
                || (point >= 0x202a && point <= 0x202e)
                || (point >= 0x2066 && point <= 0x2069);
    }
}
