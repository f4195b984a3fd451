package example.reversi;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReversiTest {
    private final ReversiMode mode = new ReversiMode();
    private final Dice dice = Dice.seeded(1);

    @ParameterizedTest
    @CsvSource({"1, 4", "2, 12", "3, 56", "4, 244", "5, 1396", "6, 8200", "7, 55092"})
    void theGameTreeHasTheKnownNumberOfLeaves(int depth, long leaves) {
        assertEquals(leaves, leaves(mode.start(dice), depth));
    }

    private long leaves(Game game, int depth) {
        if (depth == 0 || game.outcome().isPresent()) {
            return 1;
        }
        long leaves = 0;
        for (Action action : game.actions()) {
            Game next = mode.copy(game, dice);
            next.apply(action.id(), Log.silent());
            leaves += leaves(next, depth - 1);
        }
        return leaves;
    }

    @Test
    void blackOpensOnOneOfFourCells() {
        assertEquals(List.of("place:d3", "place:c4", "place:f5", "place:e6"), ids(mode.start(dice)));
    }

    @Test
    void aSeatWithNoMoveMustPassAndTheGameEndsWhenNeitherHasOne() {
        Game game = new Reversi(new Reversi.State("10" + ".".repeat(62), 0, Optional.empty()));
        assertEquals(List.of("pass"), ids(game));

        game.apply("pass", Log.silent());
        game.apply("place:c1", Log.silent());

        assertEquals("White wins, 3 to 0.", game.outcome().orElseThrow().headline());
        assertEquals(List.of(0L, 103L), game.outcome().orElseThrow().scores());
    }

    @Test
    void theModeKeepsItsPromisesToStoa() {
        ModeContract.check(mode, Content.of());
    }

    private static List<String> ids(Game game) {
        return game.actions().stream().map(Action::id).toList();
    }
}
