package dev.stoa.api.view;

import java.util.Objects;

/**
 * What lies behind a cell of a {@link Grid}: coloured ground, a solid wall or fog. It is decoration. Plain mode and programs get only the
 * cell's sign, so give a wall a sign too, such as {@code #}.
 *
 * @param kind how it is drawn
 * @param colour the style whose colour it has, such as {@link Style#SAND}; front ends pick a shade on which signs can be read
 * @since 1.2
 */
public record Fill(Kind kind, Style colour) {
    /** The terminal's own background. */
    public static final Fill NONE = new Fill(Kind.NONE, Style.PLAIN);

    /** A place that the player has not seen. Front ends draw an edge where it meets ground. */
    public static final Fill FOG = new Fill(Kind.FOG, Style.MUTED);

    /** How a fill is drawn. Later versions may add more. */
    public enum Kind {
        /** Not at all. */
        NONE,
        /** As a colour behind the cell's sign. */
        GROUND,
        /** As a solid block, in place of the cell's sign. */
        WALL,
        /** As mist behind the cell's sign. */
        FOG
    }

    /**
     * Refuses a null.
     *
     * @param kind how it is drawn
     * @param colour the style whose colour it has
     */
    public Fill {
        Objects.requireNonNull(kind, "a fill has a null kind");
        Objects.requireNonNull(colour, "a fill has a null colour");
    }

    /**
     * {@return coloured ground}
     *
     * @param colour the style whose colour it has
     */
    public static Fill ground(Style colour) {
        return new Fill(Kind.GROUND, colour);
    }

    /**
     * {@return a solid wall}
     *
     * @param colour the style whose colour it has
     */
    public static Fill wall(Style colour) {
        return new Fill(Kind.WALL, colour);
    }
}
