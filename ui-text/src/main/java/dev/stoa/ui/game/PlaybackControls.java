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
    private static final List<Double> TURNS_A_SECOND = List.of(0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0);

    private static final int USUAL = TURNS_A_SECOND.indexOf(2.0);
    private static final int ANIMATED = TURNS_A_SECOND.indexOf(0.5);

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
        speed = Math.max(0, Math.min(TURNS_A_SECOND.size() - 1, speed + steps));
        speedChosen = true;
    }

    /** A game that animates its turns begins more slowly, so that its frames can be followed. */
    void slowDownForFrames() {
        speed = speedChosen ? speed : ANIMATED;
    }

    long turnMillis() {
        return (long) (1000 / TURNS_A_SECOND.get(speed));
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
                                        : NumberText.count(Math.round(TURNS_A_SECOND.get(speed)), "turn")
                                                + " a second"),
                        Style.PLAIN);
    }
}
