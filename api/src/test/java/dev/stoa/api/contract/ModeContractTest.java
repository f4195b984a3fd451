package dev.stoa.api.contract;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.CountingMode.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModeContractTest {
    @Test
    void aSoundModePasses() {
        assertThatCode(() -> ModeContract.check(new CountingMode(Fault.NONE), Content.of()))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        OWN_CHANCE         | The same seed and actions gave different games
        ROLLS_IN_A_MESSAGE | The same seed and actions gave different games
        ROLLS_IN_A_FRAME   | The same seed and actions gave different games
            VIEW_ROLLS         | Looking changed the game
        ACTIONS_COUNT      | Looking changed the game
        TWIN_IDS           | Two actions have the id 'roll'
        STUCK              | no action is enabled
        ENABLED_THROWS     | The enabled action 'roll' threw java.lang.IllegalStateException: too far
        DISABLED_APPLIES   | The disabled action 'cheat' changed the game
        IGNORES_UNKNOWN    | The unknown action 'no-such-action' was not refused
        FORGETS_TOTAL      | A restored game differs from the saved one
        FORGETS_STREAK     | A restored game went on differently
        FORGETS_MENU       | A restored game differs from the saved one
            FORGETS_PAGE       | A restored game differs from the saved one
            FORGETS_CLOCK      | A restored game differs from the saved one
            STRAY_MENU_ITEM    | The scene names the action 'rol'
            STRAY_WAIT_ACTION  | The scene names the action 'wait'
        NEW_METRIC         | The names of the metrics changed
        BAD_BOT            | The bot 'eager' chose 'cheat'
        """)
    void eachCheckCanFail(Fault fault, String report) {
        assertThatThrownBy(() -> ModeContract.check(new CountingMode(fault), Content.of()))
                .isInstanceOf(ContractViolation.class)
                .hasMessageContaining(report);
    }

    @Test
    void aFailureGivesTheSeedAndTheActions() {
        assertThatThrownBy(() -> ModeContract.check(new CountingMode(Fault.FORGETS_STREAK), Content.of()))
                .hasMessageEndingWith("Seed 1, after the actions [roll, roll, roll].");
    }
}
