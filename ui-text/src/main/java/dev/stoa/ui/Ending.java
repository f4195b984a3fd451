package dev.stoa.ui;

/** How the player left a front end. */
public enum Ending {
    /** By choice, or at the end of input. */
    QUIT,
    /** By Ctrl-C or by closing the terminal. */
    INTERRUPTED
}
