package dev.stoa.ui.widget;

import dev.stoa.ui.ExitReason;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.terminal.Keyboard;
import java.util.Optional;

/** Draws, sleeps until a key comes or the top screen's time is up, and does it again. */
public final class EventLoop {
    /** Milliseconds that a flood of keys may keep the screen from being drawn. */
    private static final long STALEST_FRAME = 50;

    private EventLoop() {}

    /** Runs until the last screen closes or the player interrupts. The caller closes what is still open. */
    public static ExitReason run(ScreenStack screens, Keyboard keyboard) {
        boolean changed = false;
        long drawn = Key.now();
        while (!screens.isEmpty()) {
            if (changed && (!keyboard.hasKey() || Key.now() - drawn > STALEST_FRAME)) {
                screens.draw();
                drawn = Key.now();
                changed = false;
            }
            Optional<Key> key = keyboard.next(screens.due(Key.now()));
            if (key.isEmpty()) {
                changed |= screens.tick(Key.now());
            } else if (key.get().interrupts()) {
                if (key.get().is(Key.Type.CLOSED) || screens.mayQuit()) {
                    return ExitReason.INTERRUPTED;
                }
                changed = true;
            } else {
                screens.press(key.get());
                changed = true;
            }
        }
        return ExitReason.QUIT;
    }
}
