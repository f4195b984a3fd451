package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.verify;

import dev.stoa.api.game.Action;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import org.junit.jupiter.api.Test;

/** The example of docs/testing.md. */
class FakeModeTest {
    @Test
    void aKeyTakesItsActionAndTheLogTellsOfIt() {
        MatchSession well = Fakes.session(
                Scene.of("Well", Text.of("It is dry.")), Action.of("dig", "Dig").withKey('d'));
        Fakes.on(well, "dig", () -> {}, "You strike water.");

        String screen = Player.in(well).type("d").screen();

        verify(well).apply("dig");
        assertThat(screen).contains("It is dry.", "You strike water.");
    }
}
