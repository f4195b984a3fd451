package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.ui.Fakes;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnsavedTest {
    private final MatchSession duel = Fakes.duel();

    private void saving(Optional<String> problem) {
        when(duel.saveProblem()).thenReturn(problem);
        when(duel.saveNow()).thenReturn(problem);
        Fakes.passTime(duel);
    }

    @Test
    void aSignStaysForAsLongAsSavingFails() {
        Player player = Player.in(duel);
        saving(Optional.of("The disk is full."));
        assertThat(player.type("aaaa").waits(5000).screen().lines().findFirst().orElseThrow())
                .contains("NOT SAVED");
        saving(Optional.empty());
        assertThat(player.waits(1000).screen()).doesNotContain("NOT SAVED");
    }

    @Test
    void leavingAsksFirstAndCanTryAgain() {
        saving(Optional.of("The disk is full."));
        Player player = Player.in(duel).type("q");
        assertThat(player.screen())
                .contains("The latest turns are not saved. The disk is full.", "▸ s Stay in the game");
        assertThat(player.type("t").hasLeft()).isFalse();
        saving(Optional.empty());
        assertThat(player.type("t").hasLeft()).isTrue();
    }

    @Test
    void thePlayerMayLeaveAllTheSame() {
        saving(Optional.of("The disk is full."));
        assertThat(Player.in(duel).type("ql").hasLeft()).isTrue();
        verify(duel).close();
    }

    @Test
    void ctrlCAsksOnce() {
        saving(Optional.of("The disk is full."));
        Player player = Player.in(duel);
        assertThat(player.ctrlCQuits()).isFalse();
        assertThat(player.ctrlCQuits()).isTrue();
    }

    private Player atTheEndUnsaved() {
        Fakes.on(duel, "hit", () -> Fakes.ends(duel));
        saving(Optional.of("The disk is full."));
        return Player.in(duel).type("a");
    }

    @Test
    void theEndScreenKeepsTheSignUntilTheMatchHasSaved() {
        Player player = atTheEndUnsaved();
        assertThat(player.waits(5000).screen()).contains("NOT SAVED", "Game over");
        verify(duel, never()).close();

        saving(Optional.empty());

        assertThat(player.waits(3000).screen()).contains("Game over").doesNotContain("NOT SAVED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "m", "s", "n"})
    void everyWayOffTheEndScreenAsksFirst(String key) {
        assertThat(atTheEndUnsaved().type(key).screen()).contains("The latest turns are not saved. The disk is full.");
        verify(duel, never()).close();
    }

    @Test
    void ctrlCAsksOnTheEndScreenToo() {
        assertThat(atTheEndUnsaved().ctrlCQuits()).isFalse();
    }
}
