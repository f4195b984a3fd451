package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import dev.stoa.api.game.Action;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.Key;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WaitActionTest {
    private static final Action WAIT = Action.of("wait", "Wait");

    private static MatchSession siege(int days) {
        MatchSession siege = Fakes.session(Scene.of("Siege", Text.of("Walls.")).withWaitAction("wait"), WAIT);
        AtomicInteger waited = new AtomicInteger();
        Fakes.on(
                siege,
                "wait",
                () -> {
                    if (waited.incrementAndGet() == days) {
                        Fakes.ends(siege);
                    }
                },
                "A day passes.");
        return siege;
    }

    @Test
    void oneKeyWaitsToTheEnd() {
        MatchSession siege = siege(5);
        Player player = Player.in(siege);

        assertThat(player.screen()).contains("Press > to do this until the game ends.");
        assertThat(player.type(">").screen()).contains("The west wins.");
        verify(siege, times(5)).apply("wait");
    }

    @Test
    void anEndlessGameStopsAfterAHundredTurnsAlsoFromTheEscMenu() {
        MatchSession siege = siege(-1);

        Player.in(siege).press(Key.Type.ESCAPE, Key.Type.DOWN, Key.Type.ENTER);

        verify(siege, times(100)).apply("wait");
    }

    @Test
    void aSceneWithoutOneIgnoresTheKey() {
        MatchSession hall = Fakes.session(Scene.of("Hall", Text.of("A door.")), WAIT);

        Player.in(hall).type(">");

        verify(hall, never()).apply("wait");
    }
}
