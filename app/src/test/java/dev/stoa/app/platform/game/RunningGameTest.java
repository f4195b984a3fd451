package dev.stoa.app.platform.game;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.game.Rules;
import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.OptionException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RunningGameTest {
    private final Game game = mock(Game.class);
    private RunningGame running;

    @BeforeEach
    void start() {
        Rules rules = mock(Rules.class);
        when(rules.start(any())).thenReturn(game);
        when(game.actions()).thenReturn(List.of(Action.of("go", "Go")));
        GameMode mode = mock(GameMode.class);
        when(mode.info()).thenReturn(ModeInfo.of("walk", "Walk", "A walk."));
        when(mode.module()).thenReturn(binder -> binder.bind(Rules.class).toInstance(rules));
        running = RunningGame.start(ConfiguredMode.of(mode, Content.of(), Map.of()), 1);
    }

    @Test
    void aTurnMayBeRefused() {
        doThrow(new RefusedException("Not now.")).when(game).apply(any(), any());
        assertThatThrownBy(() -> running.apply("go")).isInstanceOf(RefusedException.class);
    }

    @Test
    void anOptionThatIsRefusedDuringPlayIsTheModesFault() {
        doThrow(new OptionException("There is no option 'pase'.")).when(game).apply(any(), any());
        assertThatThrownBy(() -> running.apply("go"))
                .isInstanceOf(HostException.class)
                .hasMessageStartingWith("The mode 'walk' failed: OptionException: There is no option 'pase'.");
    }

    @Test
    void aViewThatRefusesIsTheModesFault() {
        when(game.view()).thenThrow(new RefusedException("Not now."));
        assertThatThrownBy(() -> running.scene(OptionalInt.empty())).isInstanceOf(HostException.class);
    }
}
