package dev.stoa.ui.game;

import dev.stoa.api.view.Style;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.widget.Screen;
import java.util.OptionalLong;

/** The clock of a game that runs by itself: playing at some speed, paused, or skipping to the end. */
final class AutoPlayClock {
    private static final int[] TURNS_A_SECOND = {1, 2, 4, 8, 15, 30, 60};

    private int speed = 1;
    private boolean paused;
    private boolean skipping;
    private long skipped;
    private OptionalLong lastTurn = OptionalLong.empty();

    boolean paused() {
        return paused;
    }

    boolean skipping() {
        return skipping;
    }

    /** {@code step} takes one turn. */
    void press(Key key, Runnable step) {
        if (key.is(' ') || key.is(Key.Type.ENTER)) {
            paused = !paused;
        } else if (key.is(Key.Type.RIGHT)) {
            pause();
            step.run();
        } else if (key.is(Key.Type.UP) || key.is('+') || key.is('=')) {
            changeSpeed(1);
        } else if (key.is(Key.Type.DOWN) || key.is('-')) {
            changeSpeed(-1);
        } else if (key.is(Key.Type.END) || key.is('>')) {
            skip();
        }
    }

    void pause() {
        paused = true;
        skipping = false;
    }

    void skip() {
        skipping = true;
        skipped = 0;
    }

    private void changeSpeed(int steps) {
        speed = Math.max(0, Math.min(TURNS_A_SECOND.length - 1, speed + steps));
    }

    /** The milliseconds until the next turn. The clock starts when it is first asked. */
    long due(long now) {
        if (lastTurn.isEmpty()) {
            lastTurn = OptionalLong.of(now);
        }
        if (skipping) {
            return 0;
        }
        return paused ? Screen.NEVER : lastTurn.getAsLong() + 1000 / TURNS_A_SECOND[speed] - now;
    }

    void tookTurn(long now) {
        lastTurn = OptionalLong.of(now);
        skipped++;
    }

    StyledLine status() {
        if (skipping) {
            return StyledLine.of("Skipping to the end", Style.WARNING)
                    .then(" · " + NumberText.count(skipped, "turn"), Style.PLAIN);
        }
        return StyledLine.of(paused ? "Paused" : "Playing", paused ? Style.WARNING : Style.GAIN)
                .then(" · " + NumberText.count(TURNS_A_SECOND[speed], "turn") + " a second", Style.PLAIN);
    }
}
