package dev.stoa.ui.game;

import dev.stoa.api.host.Interlude;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Shows what the latest turn did: its interludes, and the changes beside its bars. */
final class TurnAnimator {
    private final ScreenStack screens;
    private final BooleanSupplier urgent;
    private final RunningFrames running;
    private final List<Interlude> waiting = new ArrayList<>();
    private Optional<Scene> beforeWaiting = Optional.empty();
    private boolean hadMenu;
    private Scene latest;
    private Scene withMeterChanges;

    TurnAnimator(ScreenStack screens, MatchSession session, Scene first, PlaybackControls playback) {
        this.running = new RunningFrames(playback);
        this.screens = screens;
        latest = first;
        withMeterChanges = latest;
        this.urgent = session::hasUrgentNews;
        session.watchInterludes(interlude -> {
            if (latest.autoAction().isPresent()) {
                // Nobody waits on a game that runs by itself, so it has no announcements.
                if (!interlude.waits() && screens.display().animates()) {
                    running.add(interlude);
                }
            } else if (!session.ownSeats().isEmpty()
                    && (interlude.waits() || screens.display().animates())) {
                waiting.add(interlude);
            }
        });
    }

    /** The latest scene, or a frame on the way to it, to be drawn. */
    Scene scene() {
        return running.current().map(Interlude::scene).orElse(withMeterChanges);
    }

    RunningFrames running() {
        return running;
    }

    /** Takes the scene that a turn has led to, and whether the one before it stood over a menu. */
    void afterTurn(Scene scene, boolean afterMenu) {
        if (!waiting.isEmpty() && beforeWaiting.isEmpty()) {
            beforeWaiting = Optional.of(latest);
            hadMenu = afterMenu;
        }
        running.afterTurn();
        if (scene.autoAction().isEmpty()) {
            running.finish();
        }
        withMeterChanges = MeterChanges.since(latest, scene);
        latest = scene;
    }

    /** Plays the interludes of the turns so far, over the screen that shows what they led to. */
    void play(Screen next) {
        if (!waiting.isEmpty()) {
            beforeWaiting.ifPresent(
                    before -> screens.open(new InterludeScreen(screens, next, before, waiting, urgent, hadMenu)));
        }
        waiting.clear();
        beforeWaiting = Optional.empty();
    }

    /** For a player who is typing: frames are dropped, and announcements wait for {@link #play}. */
    void postpone() {
        waiting.removeIf(interlude -> !interlude.waits());
    }

    /** The next person must not see the last one's scene, not even as a difference. */
    void forgetScene() {
        latest = Scene.of("", Text.EMPTY);
    }
}
