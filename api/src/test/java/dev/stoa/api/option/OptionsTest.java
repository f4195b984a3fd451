package dev.stoa.api.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    private final Options options = Options.defaults(List.of(
            Option.number("size", "How many.", 30, 1, 100),
            Option.choice("pace", "How fast.", "slow", List.of("slow", "quick")),
            Option.flag("fog", "Whether it is foggy.", false)));

    @Test
    void valuesGetOneSpelling() {
        Options set = options.with("size", " +007").with("pace", "QUICK").with("fog", "True");
        assertThat(set.asMap())
                .containsExactly(Map.entry("size", "7"), Map.entry("pace", "quick"), Map.entry("fog", "true"));
        assertThat(options.number("size")).isEqualTo(30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-3", "abc", "101", "", "1.5", "99999999999999999999", "٣"})
    void aBadNumberGetsOneSentence(String size) {
        assertThatThrownBy(() -> options.with("size", size))
                .isInstanceOf(OptionException.class)
                .hasMessage("The option 'size' must be a whole number from 1 to 100, not '" + size + "'.");
    }

    @Test
    void anAuthorsMistakeIsNotBlamedOnThePlayer() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Option.number("size", "How many.", 0, 1, 9))
                .withMessage("A default does not fit. The option 'size' must be a whole number from 1 to 9, not '0'.");
        assertThatIllegalArgumentException().isThrownBy(() -> Option.choice("pace", "How fast.", "slow", List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> Option.flag("a=b", "Unreachable.", true));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> options.flag("pace"))
                .withMessage("The mode declares no flag named 'pace'.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> options.number("szie"))
                .withMessage("The mode declares no number named 'szie'.");
    }

    @Test
    void unknownNamesGetASuggestion() {
        assertThatThrownBy(() -> options.with("szie", "3"))
                .hasMessage("There is no option 'szie'; did you mean 'size'?");
        assertThatThrownBy(() -> options.with("pace", "zzz"))
                .hasMessage("The option 'pace' cannot be 'zzz'; choose from slow, quick.");
    }
}
