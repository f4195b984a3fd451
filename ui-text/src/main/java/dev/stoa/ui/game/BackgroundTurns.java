package dev.stoa.ui.game;

import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.Screen;
import java.time.Duration;

/** What happens in a game between keys: the turns of the clock and of bots, and a hint that is being thought out. */
final class BackgroundTurns {
    /** The longest that a wait for a bot, or a run of skipped turns, keeps the keyboard waiting. */
    private static final Duration SLICE = Duration.ofMillis(20);

    private final GameController controller;
    private final MenuPane menu;
    private final AutoPlayClock clock = new AutoPlayClock();

    /** A bot that answered at once would leave no time to see one's own move. */
    private AutoPlayClock botPace = new AutoPlayClock();

    private boolean hintWanted;

    BackgroundTurns(GameController controller, MenuPane menu) {
        this.controller = controller;
        this.menu = menu;
    }

    AutoPlayClock clock() {
        return clock;
    }

    /** The game has moved on, and a bot that is to move begins to think. */
    void afterTurn() {
        hintWanted = false;
        botPace = new AutoPlayClock();
        controller.mayStep(Duration.ZERO);
    }

    void askForHint() {
        hintWanted = !controller.hint(SLICE);
    }

    boolean awaitsHint() {
        return hintWanted;
    }

    long due(long now) {
        if (hintWanted) {
            return 0;
        }
        return switch (menu.inputMode()) {
            case RUNNING -> clock.due(now);
            case WAITING -> botPace.due(now);
            case MENU, WALKING, PICKING -> Screen.NEVER;
        };
    }

    /** Does what is due, and tells whether there is something new to draw. */
    boolean tick(long now) {
        if (hintWanted) {
            askForHint();
            return !hintWanted;
        }
        if (clock.skipping()) {
            if (!skipOn(now)) {
                stopSkipping();
            }
            return true;
        }
        boolean ready = controller.mayStep(SLICE);
        if (ready) {
            clock.tookTurn(now);
            step();
        }
        return ready;
    }

    void press(Key key) {
        clock.press(key, () -> {
            if (controller.mayStep(SLICE)) {
                step();
            }
        });
    }

    private void step() {
        if (!controller.step()) {
            clock.pause();
        }
    }

    /** Skips for a moment, and tells whether the game still runs by itself. */
    private boolean skipOn(long now) {
        long until = InputEvent.now() + SLICE.toMillis();
        return controller.skipWhile(SLICE, () -> {
            boolean inTime = InputEvent.now() < until;
            if (inTime) {
                clock.tookTurn(now);
            }
            return inTime;
        });
    }

    void stopSkipping() {
        clock.pause();
        controller.refresh();
    }
}
