package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.END;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static dev.stoa.ui.input.Key.Type.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.ui.Fakes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WatchingTest {
    private static Pace every(long millis) {
        return new Pace(Optional.of(Duration.ofMillis(500)), Optional.of(Duration.ofMillis(millis)), Pace.UNLIMITED);
    }

    @Test
    void playsByItselfAtTheChosenSpeed() {
        MatchSession tide = Fakes.tide(100);
        Player player = Player.in(tide);
        verify(tide).setPace(every(500));

        Fakes.passTime(tide);

        assertThat(player.press(UP).waits(10).screen()).contains("A wave.", "Playing · 4 turns a second");
        verify(tide).setPace(every(250));
    }

    @Test
    void nothingHappensWhileAnotherScreenHidesTheGame() {
        MatchSession tide = Fakes.tide(100);
        Player player = Player.in(tide).press(ESCAPE);
        Fakes.passTime(tide);
        verify(tide, never()).apply("next");

        player.press(ESCAPE);
        Fakes.passTime(tide);

        verify(tide).apply("next");
    }

    @Test
    void pausesAndSteps() {
        MatchSession tide = Fakes.tide(100);
        Player player = Player.in(tide).type(" ");
        Fakes.passTime(tide);
        player.press(RIGHT);
        Fakes.passTime(tide);

        verify(tide, times(1)).apply("next");
        assertThat(player.screen()).contains("Paused", "A wave.");
    }

    @Test
    void skipsToTheEnd() {
        assertThat(Player.in(Fakes.tide(50)).press(END).waits(1000).screen()).contains("The west wins.");
    }

    @Test
    void skippingStopsAtADecision() {
        MatchSession tide = Fakes.tideWithDecision();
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
        MatchSession recording = Fakes.tide(1);
        when(recording.rematch()).thenReturn(Optional.empty());
        when(recording.isRecording()).thenReturn(true);

        assertThat(Player.in(recording).press(RIGHT).screen())
                .contains("▸ m Back to the menu")
                .doesNotContain("Same seed");
    }

    @Test
    void aPausedGameCanBeSkippedFromThePauseMenu() {
        assertThat(Player.in(Fakes.tide(50))
                        .type(" ")
                        .press(ESCAPE)
                        .type(">")
                        .waits(1000)
                        .screen())
                .contains("The west wins.");
    }

    @Test
    void nothingHappensWhileTheWindowIsTooSmall() {
        MatchSession tide = Fakes.tide(100);
        Player player = Player.in(tide).resize(40, 10);
        Fakes.passTime(tide);
        verify(tide, never()).apply("next");

        player.resize(80, 24);
        Fakes.passTime(tide);

        verify(tide).apply("next");
    }

    @Test
    void newsThatCameWhileTheScreenOpenedIsReadWithoutAWakeUp() {
        MatchSession tide = Fakes.tide(100);
        when(tide.takeNotices()).thenReturn(List.of()).thenReturn(List.of("The disk is full."));

        assertThat(Player.in(tide).waits(10).screen()).contains("The disk is full.");
    }
}
