package dev.stoa.ui.screen;

import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.RIGHT;
import static dev.stoa.ui.input.Key.Type.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Hint;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.Feature;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.Tables;
import dev.stoa.ui.input.Key;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AimingTest {
    private final MatchSession cave = Tables.cave();

    @ParameterizedTest
    @CsvSource({
        "y, UP_LEFT",
        "u, UP_RIGHT",
        "b, DOWN_LEFT",
        "n, DOWN_RIGHT",
        "7, UP_LEFT",
        "3, DOWN_RIGHT",
        "8, UP",
        "4, LEFT",
        "l, RIGHT",
        "υ, UP_LEFT"
    })
    void lettersAndDigitsStep(String key, String action) {
        Player.in(cave).type(key);

        verify(cave).apply(action);
    }

    @ParameterizedTest
    @CsvSource({"HOME, UP_LEFT", "PAGE_UP, UP_RIGHT", "END, DOWN_LEFT", "PAGE_DOWN, DOWN_RIGHT"})
    void soDoesTheKeypadWithoutNumLock(Key.Type key, String action) {
        Player.in(cave).press(key);

        verify(cave).apply(action);
    }

    @Test
    void arrowsAndEnterReachADiagonalThroughTheMenu() {
        Player.in(cave).press(ENTER, DOWN, ENTER, DOWN, ENTER);

        verify(cave).apply("UP_RIGHT");
    }

    @Test
    void aimingMovesACursorAndIsNoTurn() {
        Player player = Player.in(cave).type("t");
        assertThat(player.screen()).contains("Throw · Throw at the bat, 40%", "[·]", "(·)");
        assertThat(player.press(UP).screen()).contains("The rat is hit", "Throw at the rat");
        verify(cave, never()).apply(any());

        player.press(ENTER, RIGHT);
        verify(cave).apply("throw:c2");
        verify(cave).apply("RIGHT");
    }

    @Test
    void escapeGivesTheArrowsBack() {
        Player.in(cave).press(ENTER, ENTER, UP, ESCAPE, DOWN);

        verify(cave).apply("DOWN");
        verify(cave, times(1)).apply(any());
    }

    @Test
    void aHintTakesAim() {
        Fakes.seated(cave, new Seat("east", "random"), Feature.HINTS);
        when(cave.awaitHint(any())).thenReturn(Optional.of(new Hint("throw:c2", "")));
        Player.in(cave).type("!").press(ENTER);

        verify(cave).apply("throw:c2");
    }
}
