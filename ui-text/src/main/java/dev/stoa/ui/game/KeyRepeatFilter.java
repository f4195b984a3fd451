package dev.stoa.ui.game;

import dev.stoa.ui.terminal.Key;
import org.jspecify.annotations.Nullable;

/** Swallows the repeats of a key that is still down when the screen changes under it. Times are in milliseconds. */
final class KeyRepeatFilter {
    /** Keyboards wait up to about 660 before they repeat. */
    private static final long FIRST_REPEAT = 700;

    private static final long NEXT_REPEAT = 250;

    private @Nullable Key last;
    private boolean repeating;
    private boolean guarding;

    /** From now on the last key does nothing, until it has been let go or another is pressed. */
    void guard() {
        guarding = true;
    }

    /** Sees every key, and tells whether to drop it. */
    boolean swallows(Key key) {
        long gap = last != null && key.repeats(last) ? key.time() - last.time() : Long.MAX_VALUE;
        guarding &= gap < (repeating ? NEXT_REPEAT : FIRST_REPEAT);
        repeating = gap < NEXT_REPEAT || guarding;
        last = key;
        return guarding;
    }
}
