package example.tolls;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.contract.ClassPathPlugins;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.MapContext;
import dev.stoa.rpg.spi.MechanicView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CampTest {
    @Test
    void aCampHealsForFirewoodAndWaterAndMayDrawAGull() {
        Combatant hero = mock(Combatant.class);
        when(hero.maxHealth()).thenReturn(400);
        Dice unlucky = mock(Dice.class);
        when(unlucky.chance(25)).thenReturn(true);
        MapContext map = mock(MapContext.class);
        doReturn(List.of(hero)).when(map).heroes();
        when(map.dice()).thenReturn(unlucky);

        Camp.State after = new MakeCamp(new Camp.State(2, 0, 0), map).perform(new Camp.State(2, 0, 0), map);

        assertEquals(new Camp.State(1, 0, 1), after);
        verify(map).addHealth(hero, 120);
        verify(map).addWater(-4);
        verify(map).startFight(List.of("toll-gull"));
    }

    @Test
    void theJourneyOffersOneCampAtItsStart() {
        GameMode mode = ClassPathPlugins.mode("rpg");
        Game game = WiredMode.of(
                        mode, ClassPathPlugins.content(mode), Map.of("scenario", "journey", "party", "warrior"))
                .start(1);

        game.apply("pass", Log.silent());
        game.apply("camp:make", Log.silent());

        assertEquals(Optional.of(new Camp.State(0, 0, 1)), MechanicView.of(game).state(Camp.State.class));
        assertThrows(RefusedException.class, () -> game.apply("camp:make", Log.silent()));
    }
}
