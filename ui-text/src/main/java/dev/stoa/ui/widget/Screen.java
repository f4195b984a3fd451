package dev.stoa.ui.widget;

import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.input.Key;
import java.util.Optional;

/** Something that fills the terminal and takes its keys. */
public interface Screen {
    /** What {@link #due} gives while the screen waits only for keys. */
    long NEVER = Long.MAX_VALUE;

    /** Draws on a canvas of at least 80 by 24, without calling the host. */
    void draw(Canvas canvas);

    void press(Key key);

    /** Whether a key edits a text field. Such a key comes as it was typed, and may repeat. */
    default boolean edits(Key key) {
        return false;
    }

    /** Takes pasted text, if a field has the cursor. */
    default void paste(String text) {}

    /** Whether one of {@code h}, {@code j}, {@code k} and {@code l} is a shortcut now. If not, it is an arrow. */
    default boolean hasShortcut(char letter) {
        return false;
    }

    /** Whether the keys that stand for diagonal steps are wanted as such. */
    default boolean stepsDiagonally() {
        return false;
    }

    /** The milliseconds from {@code now} until it wants a {@link #tick}. */
    default long due(long now) {
        return NEVER;
    }

    /** Does what is {@link #due}, such as the next frame of an animation or reading a match's news, and tells whether there is something new to draw. */
    default boolean tick(long now) {
        return false;
    }

    /** Whether the screen under it shows around it. */
    default boolean floats() {
        return false;
    }

    /** Is asked at Ctrl-C. A screen with something to lose opens a question, and says no. */
    default boolean mayQuit() {
        return true;
    }

    /** Called when another screen opens over it, or the window becomes too small to show it. */
    default void covered() {}

    /** Returns a few words for the border of the screens that cover it, such as that the player's turn has come. It is asked at each wake-up. */
    default Optional<String> newsWhileCovered() {
        return Optional.empty();
    }

    /** Called when it can be seen again. */
    default void uncovered() {}

    /** Lets go of what it holds. */
    default void close() {}
}
