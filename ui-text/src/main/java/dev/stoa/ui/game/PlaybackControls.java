package dev.stoa.ui.game;

import dev.stoa.api.view.Style;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.text.StyledLine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** How the player wants a game that runs by itself to run: at some speed, paused, or skipping to the end. */
final class PlaybackControls {
    /** The milliseconds of a turn, from the slowest speed. */
    private static final List<Integer> TURN_MILLIS = List.of(8000, 4000, 2000, 1000, 500, 250, 125, 66, 33, 16);

    private static final int USUAL = TURN_MILLIS.indexOf(500);
    private static final int ANIMATED = TURN_MILLIS.indexOf(2000);

    private int speed = USUAL;
    private boolean speedChosen;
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
        speed = Math.max(0, Math.min(TURN_MILLIS.size() - 1, speed + steps));
        speedChosen = true;
    }

    /** A game that animates its turns begins more slowly, so that its frames can be followed. */
    void slowDownForFrames() {
        speed = speedChosen ? speed : ANIMATED;
    }

    long turnMillis() {
        return TURN_MILLIS.get(speed);
    }

    /** The time between two turns, unless it is paused. */
    Optional<Duration> interval() {
        return paused ? Optional.empty() : Optional.of(Duration.ofMillis(turnMillis()));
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
                .then(
                        " · "
                                + (turnMillis() > 1000
                                        ? turnMillis() / 1000 + " seconds a turn"
                                        : NumberText.count(1000 / turnMillis(), "turn") + " a second"),
                        Style.PLAIN);
    }
}
