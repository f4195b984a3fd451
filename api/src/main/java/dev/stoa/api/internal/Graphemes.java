package dev.stoa.api.internal;

import java.util.regex.Pattern;

/** Counts characters as a reader does: a letter with its accents is one, and so is an emoji made of several code points. */
public final class Graphemes {
    /** The longest emoji have ten code points. A limit in characters must also bound the size of a text. */
    private static final int MOST_CODE_POINTS = 16;

    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private Graphemes() {}

    /**
     * {@return the number of grapheme clusters, of which an overlong one counts as several}
     *
     * @param text any text
     */
    public static int count(String text) {
        return GRAPHEME.matcher(text)
                .results()
                .mapToInt(one -> 1 + (text.codePointCount(one.start(), one.end()) - 1) / MOST_CODE_POINTS)
                .sum();
    }
}
