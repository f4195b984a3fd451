package dev.stoa.ui.widget;

import dev.stoa.ui.ExitReason;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.InputQueue;
import java.util.Optional;

/** Draws, sleeps until input comes, a match wakes it or the top screen's time is up, and does it again. */
public final class EventLoop {
    /** Milliseconds that a flood of keys may keep the screen from being drawn. */
    private static final long STALEST_FRAME = 50;

    private final ScreenStack screens;
    private final InputQueue input;
    private final InputRouter router;
    private boolean interrupted;

    public EventLoop(ScreenStack screens, InputQueue input) {
        this.screens = screens;
        this.input = input;
        this.router = new InputRouter(screens, InputEvent.now());
    }

    /** Runs until the last screen closes or the player interrupts. The caller closes what is still open. */
    public ExitReason run() {
        try (BusyIndicator busy = new BusyIndicator(screens.display())) {
            boolean changed = false;
            long drawn = InputEvent.now();
            while (!screens.isEmpty() && !interrupted) {
                if (changed && (input.isEmpty() || InputEvent.now() - drawn > STALEST_FRAME)) {
                    screens.draw();
                    drawn = InputEvent.now();
                    changed = false;
                }
                // A wake-up only ends the wait. The tick below then lets the screen read its match.
                Optional<InputEvent> event =
                        input.next(router.due(InputEvent.now())).filter(taken -> taken != InputEvent.Control.WAKE);
                changed |= busy.during(() -> event.isPresent() ? take(event.get()) : router.tick(InputEvent.now()));
            }
        }
        return interrupted ? ExitReason.INTERRUPTED : ExitReason.QUIT;
    }

    private boolean take(InputEvent event) {
        if (event == InputEvent.Control.INTERRUPT) {
            interrupted = screens.mayQuit();
            return true;
        }
        interrupted = event == InputEvent.Control.CLOSED;
        return router.accept(event, InputEvent.now());
    }
}
