package dev.stoa.ui.stage;

import dev.stoa.ui.Ending;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.terminal.Keyboard;
import java.util.Optional;

/** Draws, sleeps until a key comes or the top screen's time is up, and does it again. */
public final class Loop {
    /** Milliseconds that a flood of keys may keep the screen from being drawn. */
    private static final long STALEST_FRAME = 50;

    private Loop() {}

    /** Runs until the last screen closes or the player interrupts. The caller closes what is still open. */
    public static Ending run(Stage stage, Keyboard keyboard) {
        boolean changed = false;
        long drawn = Key.now();
        while (!stage.isEmpty()) {
            if (changed && (!keyboard.hasKey() || Key.now() - drawn > STALEST_FRAME)) {
                stage.draw();
                drawn = Key.now();
                changed = false;
            }
            Optional<Key> key = keyboard.next(stage.due(Key.now()));
            if (key.isEmpty()) {
                changed |= stage.tick(Key.now());
            } else if (key.get().interrupts()) {
                if (key.get().is(Key.Type.CLOSED) || stage.mayQuit()) {
                    return Ending.INTERRUPTED;
                }
                changed = true;
            } else {
                stage.press(key.get());
                changed = true;
            }
        }
        return Ending.QUIT;
    }
}
