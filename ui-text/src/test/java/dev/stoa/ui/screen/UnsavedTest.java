package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.host.Session;
import dev.stoa.ui.Fakes;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class UnsavedTest {
    private final Session duel = Fakes.duel();

    private void saving(Optional<String> problem) {
        when(duel.saveProblem()).thenReturn(problem);
        when(duel.saveNow()).thenReturn(problem);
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
}
