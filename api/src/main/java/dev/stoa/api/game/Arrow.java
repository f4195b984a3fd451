package dev.stoa.api.game;

/** An arrow key that an action can ask for. */
public enum Arrow {
    /** The up arrow. */
    UP,
    /** The down arrow. */
    DOWN,
    /** The left arrow. */
    LEFT,
    /** The right arrow. */
    RIGHT
}
