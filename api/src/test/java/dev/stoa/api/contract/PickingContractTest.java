package dev.stoa.api.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.mode.WiredMode;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PickingContractTest {
    private static String choice(String bot, int cards, long seed) {
        WiredMode mode = WiredMode.of(new PickingMode(cards, PickingMode.Fault.NONE), Content.of(), Map.of());
        return mode.bot(bot).choose(mode.start(1), Dice.seeded(seed));
    }

    @Test
    void aSoundModePasses() {
        assertThatCode(() -> ModeContract.check(new PickingMode(5, PickingMode.Fault.NONE), Content.of()))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        ONLY_PEOPLE_CAN_MOVE    | every enabled action is for people only
        BOT_RESIGNS             | The bot 'quitter' chose 'resign', which is for people only
        RESIGNING_THROWS        | The enabled action 'resign' threw
        RESIGNING_HAS_NO_PAYOFF | use Outcome.withPayoffs
        TOO_FEW_TO_CHOOSE       | has the player choose 2 to 3 of only 1
        REFUSES_SOME_SELECTIONS | Too many
        CARD_NOT_SHOWN          | stands on the card '1', which the seat's scene does not show
        AIMS_AT_NO_CELL         | The submenu 'Aim' is aimed
        """)
    void eachFaultIsNamed(PickingMode.Fault fault, String problem) {
        assertThatThrownBy(() -> ModeContract.check(new PickingMode(5, fault), Content.of()))
                .isInstanceOf(ContractViolation.class)
                .hasMessageContaining(problem);
    }

    @Test
    void theRandomBotMakesEverySelectionAndNeverResigns() {
        assertThat(LongStream.range(0, 60).mapToObj(seed -> choice("random", 3, seed)))
                .containsOnly("take:1,2", "take:1,3", "take:2,3", "take:1,2,3");
    }

    @Test
    void theSearchBotWeighsAllOfAFewSelectionsAndNeverResigns() {
        assertThat(LongStream.range(0, 5).mapToObj(seed -> choice("mcts:300", 5, seed)))
                .containsOnly("take:3,4,5");
    }

    @Test
    void ofThousandsItTakesTheBestOfASample() {
        String[] taken = choice("mcts:300", 40, 1).substring("take:".length()).split(",");

        assertThat(Stream.of(taken).mapToInt(Integer::parseInt).sum()).isGreaterThan(75);
    }
}
