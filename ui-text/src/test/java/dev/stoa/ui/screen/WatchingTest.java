package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.END;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static dev.stoa.ui.input.Key.Type.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.host.Session;
import dev.stoa.ui.Fakes;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WatchingTest {
    @Test
    void playsByItselfAtTheChosenSpeed() {
        Session tide = Fakes.tide(100);
        Player player = Player.in(tide).waits(1000);
        verify(tide, times(2)).apply("next");

        assertThat(player.press(UP).waits(1000).screen()).contains("Playing · 4 turns a second");
        verify(tide, times(7)).apply("next");
    }

    @Test
    void pausesAndSteps() {
        Session tide = Fakes.tide(100);
        Player player = Player.in(tide).type(" ").waits(2000).press(RIGHT).waits(2000);

        verify(tide, times(1)).apply("next");
        assertThat(player.screen()).contains("Paused", "A wave.");
    }

    @Test
    void skipsToTheEnd() {
        assertThat(Player.in(Fakes.tide(50)).press(END).waits(1000).screen()).contains("The west wins.");
    }

    @Test
    void skippingStopsAtADecision() {
        Session tide = Fakes.tideWithDecision();
        assertThat(Player.in(tide).press(END).waits(1000).screen()).contains("Turn back?", "▸ Next");
        verify(tide, times(3)).apply("next");
    }

    @Test
    void anyKeyStopsTheSkippingOfAnEndlessGame() {
        Player player = Player.in(Fakes.tide(-1)).press(END).waits(10);
        assertThat(player.screen()).contains("Skipping to the end");

        assertThat(player.press(ESCAPE).screen()).contains("Paused");
    }

    @Test
    void aRecordingOffersNoRematch() {
        Session recording = Fakes.tide(1);
        when(recording.rematch()).thenReturn(Optional.empty());
        when(recording.isRecording()).thenReturn(true);

        assertThat(Player.in(recording).waits(600).screen())
                .contains("▸ m Back to the menu")
                .doesNotContain("Same seed");
    }
}
