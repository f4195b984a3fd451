package dev.stoa.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Chart;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A wrong argument fails in the author's own call, not later in a front end or a save. */
class ArgumentsTest {
    private record Hand(List<String> cards) {}

    static Stream<ThrowingCallable> callsWithANull() {
        return Stream.of(
                () -> new Span(null, Style.PLAIN),
                () -> Text.of("words", null),
                () -> new Panel("Title", null),
                () -> new Meter(null, 1, 2, Style.GAIN),
                () -> new Page('i', "inventory", null),
                () -> new Grid(List.of(), null),
                () -> new Chart(List.of(), "first", null, "A chart."),
                () -> new Chart.Series("good", null, List.of()),
                () -> new Split(null, List.of(), List.of()),
                () -> new Menu(null, List.of()),
                () -> MenuItem.action(null, "go"),
                () -> MenuItem.action("Go", "go").withNote(null),
                () -> Scene.of("Title", null),
                () -> Action.of("go", null),
                () -> Bots.of("absent", null),
                () -> new Snapshot(1, null),
                () -> Snapshot.of(1, new Hand(Arrays.asList("ace", null))),
                () -> new Value.Fields(Collections.singletonMap("card", null)));
    }

    @ParameterizedTest
    @MethodSource("callsWithANull")
    void aNullIsRefusedAtOnce(ThrowingCallable call) {
        assertThatNullPointerException().isThrownBy(call).withMessageContaining("null");
    }

    @ParameterizedTest
    @ValueSource(chars = {'A', '?', ' ', '`', '{', '/', ':', 'é'})
    void aKeyThatWouldNeverWorkIsRefused(char key) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Action.of("go", "Go").withKey(key));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MenuItem.action("Go", "go").withKey(key));
        assertThatIllegalArgumentException().isThrownBy(() -> new Page(key, "map", Text.EMPTY));
    }

    @ParameterizedTest
    @ValueSource(chars = {'a', 'z', '0', '9'})
    void lettersAndDigitsAreKeys(char key) {
        assertThat(Action.of("go", "Go").withKey(key).key()).hasValue(key);
        assertThat(MenuItem.action("Go", "go").withKey(key).key()).hasValue(key);
    }

    @Test
    void diceSayWhichRollIsImpossible() {
        Dice dice = Dice.seeded(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> dice.between(5, 3))
                .withMessage("Dice cannot roll from 5 up to 3.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> dice.pick(List.of()))
                .withMessage("Dice cannot pick from an empty list.");
    }
}
