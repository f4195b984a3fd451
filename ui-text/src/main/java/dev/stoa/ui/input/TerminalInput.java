package dev.stoa.ui.input;

/** The characters that a terminal sends. */
public interface TerminalInput {
    int CLOSED = -1;
    int SILENCE = -2;
    long FOR_EVER = Long.MAX_VALUE;

    /** Gives the next character, or {@link #SILENCE} if none comes in so many milliseconds, or {@link #CLOSED}. */
    int read(long millis);
}
