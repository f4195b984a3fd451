package dev.stoa.ui.terminal;

/**
 * Something that came from the terminal.
 *
 * @param character what was typed, if the type is {@code CHARACTER}
 * @param time when it came, by {@link #now}
 */
public record Key(Type type, char character, long time) {
    /** The keys that Stoa tells apart. */
    public enum Type {
        CHARACTER,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        ENTER,
        ESCAPE,
        BACKSPACE,
        DELETE,
        TAB,
        PAGE_UP,
        PAGE_DOWN,
        HOME,
        END,
        /** A resize, or Ctrl-L. */
        REDRAW,
        /** Ctrl-C. */
        INTERRUPT,
        /** No more keys will come. */
        CLOSED,
        OTHER
    }

    /** Milliseconds on a clock that never goes back. */
    public static long now() {
        return System.nanoTime() / 1_000_000;
    }

    public boolean is(Type wanted) {
        return type == wanted;
    }

    public boolean is(char wanted) {
        return type == Type.CHARACTER && character == wanted;
    }

    /** Whether it is Esc or {@code q}, which leave a screen outside a game. */
    public boolean leaves() {
        return is(Type.ESCAPE) || is('q');
    }

    public boolean interrupts() {
        return is(Type.INTERRUPT) || is(Type.CLOSED);
    }

    public boolean repeats(Key earlier) {
        return type == earlier.type && character == earlier.character;
    }
}
