package dev.stoa.api.view;

/**
 * What the ground of a {@link Tile} means. Front ends pick the colour, and a sign where there is none. Later versions may add more.
 *
 * @since 1.1
 */
public enum Tint {
    /** The board's ordinary ground. */
    GROUND,
    /** Darker ground, such as every other square or a goal. */
    SHADED,
    /** Where the last move was made. */
    LAST_MOVE,
    /** No ground: a hole, or a place outside the board's shape. */
    NONE,
    /**
     * A cell in danger, such as that of a king in check.
     *
     * @since 1.2
     */
    DANGER
}
