package dev.stoa.ui.game;

import dev.stoa.api.view.Style;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.text.StyledLine;
import java.time.Duration;
import java.util.Optional;

/** How the player wants a game that runs by itself to run: at some speed, paused, or skipping to the end. */
final class PlaybackControls {
    private static final int[] TURNS_A_SECOND = {1, 2, 4, 8, 15, 30, 60};

    private int speed = 1;
    private boolean paused;
    private boolean skipping;
    private long skipped;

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

    /** The time between two turns, unless it is paused. */
    Optional<Duration> interval() {
        return paused ? Optional.empty() : Optional.of(Duration.ofMillis(1000 / TURNS_A_SECOND[speed]));
    }

    void countSkipped(int turns) {
        skipped += turns;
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
