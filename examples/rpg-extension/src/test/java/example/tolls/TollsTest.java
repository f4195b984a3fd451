package example.tolls;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.contract.ClassPathPlugins;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.SceneText;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TollsTest {
    @Test
    void aThiefTakesWhatTheForecastSaid() {
        Combatant victim = mock(Combatant.class);
        when(victim.gold()).thenReturn(250);
        EffectContext fight = mock(EffectContext.class);
        StealGold theft = new StealGold(Effect.Aim.TARGET, 15);

        theft.apply(mock(Combatant.class), victim, fight);

        verify(fight).takeGold(victim, 37);
        assertEquals("-37 gold", theft.forecast(mock(Combatant.class), victim, fight));
    }

    @Test
    void aGullShowsItsTheftAndTheMiserGoesForIt() {
        GameMode mode = ClassPathPlugins.mode("rpg");
        WiredMode wired = WiredMode.of(mode, ClassPathPlugins.content(mode), Map.of("party", "warrior+sorcerer"));
        Game game = wired.start(1);
        Dice dice = Dice.seeded(1);
        while (!SceneText.of(game.view()).contains("next: Snatch")) {
            game.apply(wired.bot("tactician").choose(game, dice), Log.silent());
        }

        String number = wired.bot("miser").choose(game, dice).replace("attack:", "");

        assertTrue(SceneText.of(game.view()).contains(number + " Toll Gull"));
    }
}
