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
    private final List<Interlude> waiting = new ArrayList<>();
    private Optional<Scene> beforeWaiting = Optional.empty();
    private Scene latest;
    private Scene withMeterChanges;

    TurnAnimator(ScreenStack screens, MatchSession session, Scene first) {
        this.screens = screens;
        latest = first;
        withMeterChanges = latest;
        this.urgent = session::hasUrgentNews;
        session.watchInterludes(interlude -> {
            // Nobody waits on a game that runs by itself.
            if (latest.autoAction().isEmpty()
                    && !session.ownSeats().isEmpty()
                    && (interlude.waits() || screens.display().animates())) {
                waiting.add(interlude);
            }
        });
    }

    /** The latest scene, to be drawn. */
    Scene scene() {
        return withMeterChanges;
    }

    /** Takes the scene that a turn has led to. */
    void afterTurn(Scene scene) {
        if (!waiting.isEmpty() && beforeWaiting.isEmpty()) {
            beforeWaiting = Optional.of(latest);
        }
        withMeterChanges = MeterChanges.since(latest, scene);
        latest = scene;
    }

    /** Plays the interludes of the turns so far, over the screen that shows what they led to. */
    void play(Screen next) {
        if (!waiting.isEmpty()) {
            beforeWaiting.ifPresent(
                    before -> screens.open(new InterludeScreen(screens, next, before, waiting, urgent)));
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
