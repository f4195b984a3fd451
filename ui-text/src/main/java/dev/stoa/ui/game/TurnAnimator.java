package dev.stoa.ui.game;

import dev.stoa.api.host.Interlude;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;

/** Shows what the latest turn did: its interludes, and the changes beside its bars. */
final class TurnAnimator {
    private final ScreenStack screens;
    private final List<Interlude> waiting = new ArrayList<>();
    private Scene latest;
    private Scene withMeterChanges;

    TurnAnimator(ScreenStack screens, MatchSession session, Scene first) {
        this.screens = screens;
        latest = first;
        withMeterChanges = latest;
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

    /** Takes the scene that a turn has led to, and plays the interludes over the screen that shows it. */
    void afterTurn(Scene scene, Screen next) {
        if (!waiting.isEmpty()) {
            screens.open(new InterludeScreen(screens, next, latest, waiting));
            waiting.clear();
        }
        withMeterChanges = MeterChanges.since(latest, scene);
        latest = scene;
    }

    /** The next person must not see the last one's scene, not even as a difference. */
    void forgetScene() {
        latest = Scene.of("", Text.EMPTY);
    }
}
