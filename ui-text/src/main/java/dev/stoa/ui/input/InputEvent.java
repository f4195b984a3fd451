package dev.stoa.ui.input;

/** Something that came from the terminal. Times are by {@link #now}. */
public sealed interface InputEvent {
    /** Milliseconds on a clock that never goes back. */
    static long now() {
        return System.nanoTime() / 1_000_000;
    }

    /** A terminal sends the same for a key that is pressed and for one that repeats. */
    record Press(Key key, long time) implements InputEvent {}

    /** Text that came all at once. */
    record Paste(String text) implements InputEvent {}

    /** The mouse at a cell, counted from 0. */
    record Mouse(Gesture gesture, int x, int y, long time) implements InputEvent {}

    /** What the mouse did. */
    enum Gesture {
        CLICK,
        WHEEL_UP,
        WHEEL_DOWN
    }

    /** What is meant for Stoa, whatever screen is open. */
    enum Control implements InputEvent {
        /** A resize, or Ctrl-L. */
        REDRAW,
        /** No input: a screen has something new to show, such as another player's move. */
        WAKE,
        /** No input: the player's turn has come in a shared match. */
        BELL,
        /** Ctrl-C. */
        INTERRUPT,
        /** Ctrl-Z. */
        SUSPEND,
        /** No more input will come. */
        CLOSED
    }
}
