package dev.stoa.api.mode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExtendedModeTest {
    @Test
    void itPassesOnEveryMethodOfAMode() {
        assertThat(GameMode.class.getMethods()).allSatisfy(method -> assertThat(ExtendedMode.class
                        .getMethod(method.getName(), method.getParameterTypes())
                        .getDeclaringClass())
                .isEqualTo(ExtendedMode.class));
    }

    @Test
    void anAddedBotSeesOnlyAnImaginedGame() {
        Game imagined = mock(Game.class);
        Rules rules = mock(Rules.class);
        when(rules.imagine(any(), anyInt(), any())).thenReturn(imagined);
        GameMode mode = mock(GameMode.class);
        when(mode.info()).thenReturn(ModeInfo.of("cards", "Cards", "").with(Feature.SECRETS));
        when(mode.module()).thenReturn(binder -> binder.bind(Rules.class).toInstance(rules));
        ModeExtension extension = mock(ModeExtension.class);
        when(extension.id()).thenReturn("spy");
        when(extension.mode()).thenReturn("cards");
        when(extension.module())
                .thenReturn(binder ->
                        Bots.binder(binder).addBinding("spy").toInstance((game, dice) -> "" + game.equals(imagined)));

        WiredMode wired = WiredMode.of(ExtendedMode.of(mode, List.of(extension)), Content.of(), Map.of());

        assertThat(wired.bots().names()).containsExactly("random", "spy");
        assertThat(wired.bot("spy").choose(mock(Game.class), Dice.seeded(1))).isEqualTo("true");
    }

    @Test
    void aBotThatAModeAddsLaterLeavesItsNameToAnExtension() {
        GameMode mode = mock(GameMode.class);
        when(mode.info()).thenReturn(ModeInfo.of("cards", "Cards", ""));
        when(mode.module()).thenReturn(binder -> {
            binder.bind(Rules.class).toInstance(mock(Rules.class));
            binder.bind(Bots.class)
                    .toInstance(Bots.of("old", (game, dice) -> "old")
                            .andLater("spy", (game, dice) -> "own")
                            .andLater("new", (game, dice) -> "own"));
        });
        ModeExtension extension = mock(ModeExtension.class);
        when(extension.id()).thenReturn("spy");
        when(extension.mode()).thenReturn("cards");
        when(extension.module())
                .thenReturn(binder -> Bots.binder(binder).addBinding("spy").toInstance((game, dice) -> "added"));

        WiredMode wired = WiredMode.of(ExtendedMode.of(mode, List.of(extension)), Content.of(), Map.of());

        assertThat(wired.bots().names()).containsExactly("old", "spy", "new", "random");
        assertThat(wired.bot("spy").choose(mock(Game.class), Dice.seeded(1))).isEqualTo("added");
    }
}
