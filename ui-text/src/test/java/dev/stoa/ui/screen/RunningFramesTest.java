package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Action;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Message;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A game that runs by itself shows its frames between two turns. */
class RunningFramesTest {
    private final MatchSession tide = Fakes.session(at("Ebb"), Action.of("next", "Next"));

    private static Scene at(String words) {
        return Scene.of("Tide", Text.of(words)).runningBy("next");
    }

    private Player afterATurn(Appearance appearance) {
        PlayerHost host = Fakes.host();
        when(host.appearance()).thenReturn(appearance);
        AtomicReference<Consumer<Interlude>> listener = new AtomicReference<>();
        doAnswer(call -> listener.getAndSet(call.getArgument(0))).when(tide).watchInterludes(any());
        Fakes.on(
                tide,
                "next",
                () -> {
                    listener.get()
                            .accept(new Interlude(at("Rising"), List.of(new Message("A ripple.", Style.PLAIN)), false));
                    listener.get()
                            .accept(new Interlude(
                                    at("Higher"),
                                    List.of(new Message("A ripple.", Style.PLAIN), new Message("A wave.", Style.PLAIN)),
                                    false));
                    Fakes.shows(tide, at("Flood"), Action.of("next", "Next"));
                },
                "A ripple.",
                "A wave.");
        Player player = new Player(host, Optional.of(tide), Player.UTF_8);
        Fakes.passTime(tide);
        return player.waits(10);
    }

    @Test
    void framesPassInTheScenesPlaceAndTheLogKeepsStep() {
        Player player = afterATurn(Appearance.DEFAULT);

        assertThat(player.screen())
                .contains("Rising", "A ripple.", "Playing · 2 seconds a turn")
                .doesNotContain("A wave.");
        assertThat(player.waits(600).screen()).contains("Higher", "A wave.");
        assertThat(player.waits(600).screen()).contains("Flood");
    }

    @Test
    void withoutAnimationsTheGameKeepsItsUsualSpeed() {
        assertThat(afterATurn(Appearance.DEFAULT.withAnimations(false)).screen())
                .contains("Flood", "A wave.", "2 turns a second");
    }

    @Test
    void framesAreNotMadeAtSpeedsThatWouldHideThem() {
        assertThat(Pace.PAUSED.leavesTimeForFrames()).isTrue();
        assertThat(Pace.botsAtOnce(1).leavesTimeForFrames()).isTrue();
        assertThat(Pace.atOnce(Pace.UNLIMITED).leavesTimeForFrames()).isFalse();
    }

    @Test
    void aPauseShowsTheEndOfTheTurnAtOnce() {
        assertThat(afterATurn(Appearance.DEFAULT).type(" ").screen()).contains("Paused", "Flood");
    }
}
