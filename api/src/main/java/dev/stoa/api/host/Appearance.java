package dev.stoa.api.host;

/**
 * How the user wants the screen drawn.
 *
 * @param palette the colours
 * @param asciiOnly whether to draw with ASCII characters alone
 * @param mouse (since 1.1) whether the screen takes the mouse, which keeps the terminal from selecting text
 * @param animations (since 1.1) whether a turn's frames are played
 * @param paletteChosen (since 1.1) whether the user chose the colours; if not, a front end may fit them to the terminal
 */
public record Appearance(Palette palette, boolean asciiOnly, boolean mouse, boolean animations, boolean paletteChosen) {
    /** What a new user gets. */
    public static final Appearance DEFAULT = new Appearance(Palette.DARK, false, true, true, false);

    /**
     * Makes a choice of colours and characters, with the mouse and animations on.
     *
     * @param palette the colours
     * @param asciiOnly whether to draw with ASCII characters alone
     */
    public Appearance(Palette palette, boolean asciiOnly) {
        this(palette, asciiOnly, true, true, true);
    }

    /**
     * {@return a copy with colours that the user chose}
     *
     * @param chosen the colours
     * @since 1.1
     */
    public Appearance withPalette(Palette chosen) {
        return new Appearance(chosen, asciiOnly, mouse, animations, true);
    }

    /**
     * {@return a copy with other characters}
     *
     * @param wanted whether to draw with ASCII characters alone
     * @since 1.1
     */
    public Appearance withAsciiOnly(boolean wanted) {
        return new Appearance(palette, wanted, mouse, animations, paletteChosen);
    }

    /**
     * {@return a copy with the mouse on or off}
     *
     * @param wanted whether the screen takes the mouse
     * @since 1.1
     */
    public Appearance withMouse(boolean wanted) {
        return new Appearance(palette, asciiOnly, wanted, animations, paletteChosen);
    }

    /**
     * {@return a copy with animations on or off}
     *
     * @param wanted whether a turn's frames are played
     * @since 1.1
     */
    public Appearance withAnimations(boolean wanted) {
        return new Appearance(palette, asciiOnly, mouse, wanted, paletteChosen);
    }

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
