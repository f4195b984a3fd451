package dev.stoa.api.host;

/**
 * How the user wants the screen drawn.
 *
 * @param palette the colours
 * @param asciiOnly whether to draw with ASCII characters alone
 */
public record Appearance(Palette palette, boolean asciiOnly) {
    /** What a new user gets. */
    public static final Appearance DEFAULT = new Appearance(Palette.DARK, false);

    /** A set of colours. */
    public enum Palette {
        /** For a dark background. */
        DARK,
        /** For a light background. */
        LIGHT,
        /** Blue and orange in place of green and red, on any background. */
        COLOUR_BLIND,
        /** No colour. */
        NONE
    }
}
