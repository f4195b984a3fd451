package dev.stoa.ui;

/** How the player left a front end. */
public enum ExitReason {
    /** By choice, or at the end of input. */
    QUIT,
    /** By Ctrl-C or by closing the terminal. */
    INTERRUPTED
}
