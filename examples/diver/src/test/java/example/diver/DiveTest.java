package example.diver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiveTest {
    private static final Find AMPHORA = new Find("amphora", "amphora", "U", 1, 5, 45, 3, 0);
    private static final Find MORAY = new Find("moray", "moray", "Z", 2, 5, 0, 0, -6);

    /** The mock's dice never bring a current. */
    private static Dive aboveAnAmphora(int air, String... actions) {
        Dive dive = new Dive(
                new Dive.State(List.of(new Sea.Spot(0, 1, AMPHORA)), List.of(), 0, 0, air, 3, 0, 0),
                100,
                mock(Dice.class));
        Stream.of(actions).forEach(action -> dive.apply(action, Log.silent()));
        return dive;
    }

    @Test
    void theLastOfTheAirLandsTheHaul() {
        assertEquals(45, aboveAnAmphora(3, "down", "take", "up").coins);
    }

    @Test
    void weightDrownsADiverWhoWouldHaveMadeIt() {
        Dive dive = aboveAnAmphora(2, "down", "take", "up");

        assertEquals(0, dive.coins);
        assertEquals(1, dive.dives);
    }

    @Test
    void keepsTheContract() {
        ModeContract.check(new DiverMode(), Content.of(AMPHORA, MORAY));
    }
}
