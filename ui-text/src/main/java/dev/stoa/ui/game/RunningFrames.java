package dev.stoa.ui.game;

import dev.stoa.api.host.Interlude;
import dev.stoa.ui.widget.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The frames of the latest turn of a game that runs by itself. They are spread over the time until the next turn, in the scene's place, so
 * they hold up neither the game nor a key.
 */
final class RunningFrames {
    private final PlaybackControls playback;
    private final List<Interlude> arriving = new ArrayList<>();
    private List<Interlude> frames = List.of();
    /** When the first frame was shown, and how long each lasts. They are set by the first call of {@link #due}. */
    private OptionalLong began = OptionalLong.empty();

    private long frameMillis;
    private int shown;

    RunningFrames(PlaybackControls playback) {
        this.playback = playback;
    }

    void add(Interlude frame) {
        arriving.add(frame);
    }

    /** A new turn takes the place of what is left of the last one. */
    void afterTurn() {
        frames = List.copyOf(arriving);
        arriving.clear();
        began = OptionalLong.empty();
        shown = 0;
        if (!frames.isEmpty()) {
            playback.slowDownForFrames();
        }
    }

    /** Shows how the turn has ended. */
    void finish() {
        shown = frames.size();
    }

    Optional<Interlude> current() {
        return shown < frames.size() ? Optional.of(frames.get(shown)) : Optional.empty();
    }

    /** How many of the turn's last messages tell of what has not been shown yet. */
    int messagesAhead(int ofTheTurn) {
        return current()
                .map(frame -> Math.max(0, ofTheTurn - frame.messages().size()))
                .orElse(0);
    }

    /** The frames take four fifths of the turn's time, so that its end is seen too. */
    long due(long now) {
        if (current().isEmpty()) {
            return Screen.NEVER;
        }
        if (began.isEmpty()) {
            began = OptionalLong.of(now);
            frameMillis =
                    Math.max(1, Math.min(InterludeScreen.FRAME_MILLIS, playback.turnMillis() * 4 / 5 / frames.size()));
        }
        return began.getAsLong() + (shown + 1) * frameMillis - now;
    }

    /** Returns whether another frame is to be drawn. A slow terminal skips some. */
    boolean tick(long now) {
        if (due(now) > 0) {
            return false;
        }
        shown = (int) Math.min(frames.size(), (now - began.getAsLong()) / frameMillis);
        return true;
    }
}
