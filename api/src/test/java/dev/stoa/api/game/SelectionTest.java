package dev.stoa.api.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionTest {
    private static final List<Action> THINGS = List.of(
            Action.of("rope", "Rope"),
            Action.of("lamp", "Lamp"),
            Action.of("map", "Map"),
            Action.of("anvil", "Anvil").disabled("too heavy"));

    private static List<Action> packing(int least, int most) {
        return List.of(Action.of("pack", "Pack").choosing(THINGS, least, most));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pack:rope,map   | rope map
        pack:map,rope   | rope map
        pack: map , rope | rope map
        pack:lamp       | lamp
        pack:           | ''
        """)
    void whatIsChosenComesInTheOrderOfTheOffer(String line, String ids) {
        assertThat(String.join(" ", Action.require(packing(0, 2), line).chosen()))
                .isEqualTo(ids);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        pack               | takes a selection; give it as pack:A,B,C.
        pack:              | Choose 1 to 2, not 0.
        pack:rope,lamp,map | Choose 1 to 2, not 3.
        pack:rope,rope     | 'rope' is chosen twice.
        pack:rope,         | There is no '' to choose
        pack:lamb          | There is no 'lamb' to choose
        pack:anvil         | Anvil: too heavy
        """)
    void anyOtherSelectionIsRefusedWithItsReason(String line, String reason) {
        assertThatThrownBy(() -> Action.require(packing(1, 2), line))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a,b", "a b", "rope"})
    void aThingNeedsAnIdThatALineCanHold(String id) {
        List<Action> things = List.of(THINGS.get(0), Action.of(id, "Odd"));

        assertThatThrownBy(() -> new Selection(things, 1, 1)).hasMessageContaining("'" + id + "' is not");
    }

    @ParameterizedTest
    @CsvSource({"-1, 1", "0, 0", "2, 1"})
    void theLimitsMustAllowSomething(int least, int most) {
        assertThatThrownBy(() -> packing(least, most)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aDiagonalIsVerticalAndThenHorizontal() {
        Action step = Action.of("step", "Step");

        assertThat(step.withDiagonal(Arrow.UP, Arrow.LEFT).diagonal()).containsExactly(Arrow.UP, Arrow.LEFT);
        assertThatThrownBy(() -> step.withDiagonal(Arrow.UP, Arrow.DOWN)).isInstanceOf(IllegalArgumentException.class);
    }

    /** Released modes make an action of each constant, and switch over them all. */
    @Test
    void thereAreStillFourArrows() {
        assertThat(Arrow.values()).hasSize(4);
    }
}
