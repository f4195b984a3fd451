package example.bulls;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.mode.WiredMode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BullsTest {
    private final WiredMode mode = WiredMode.of(new BullsMode(), Content.of(), Map.of());

    private Game after(String... actions) {
        Game game = mode.start(1);
        List.of(actions).forEach(action -> game.apply(action, Log.silent()));
        return game;
    }

    @ParameterizedTest
    @CsvSource({"1234, 4, 0", "4321, 0, 4", "1243, 2, 2", "5678, 0, 0", "0135, 1, 1"})
    void aGuessIsToldItsBullsAndCows(String guess, int bulls, int cows) {
        assertEquals(new Answer(bulls, cows), Answer.to(guess, "1234"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"123", "1123", "12a4", "12345", "١٢٣٤"})
    void aCodeIsFourDifferentDigits(String code) {
        assertThrows(RefusedException.class, () -> after("hide:" + code));
    }

    @ParameterizedTest
    @CsvSource({"5678, 9012, first", "9012, 1234, second", "5678, 1234, draw"})
    void bothSeatsGetAsManyGuesses(String first, String second, String result) {
        Game game = after("hide:1234", "hide:5678", "guess:" + first);
        assertTrue(game.outcome().isEmpty());

        game.apply("guess:" + second, Log.silent());

        assertEquals(result, game.outcome().orElseThrow().result());
    }

    @Test
    void aSeatSeesItsOwnCodeAlone() {
        String seen = after("hide:1234", "hide:5678").view(0).body().toString();

        assertTrue(seen.contains("1234"));
        assertFalse(seen.contains("5678"));
    }

    @Test
    void theDeducerFindsACodeWithinTheRounds() {
        Dice dice = Dice.seeded(1);
        for (int run = 0; run < 20; run++) {
            Game game = after();
            while (game.outcome().isEmpty()) {
                game.apply(
                        mode.bot(game.seatToMove() == 0 ? "deducer" : "random").choose(game, dice), Log.silent());
            }
            assertEquals("first", game.outcome().orElseThrow().result());
        }
    }

    @Test
    void theModeKeepsItsPromisesToStoa() {
        ModeContract.check(new BullsMode(), Content.of());
    }
}
