package dev.stoa.api.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedActionTest {
    private final Action say = Action.of("say", "Say").typing("What?", 3, List.of("hi"));

    @ParameterizedTest
    @ValueSource(strings = {"a", "a:b", "a b", "𝄞𝄞𝄞", "%s"})
    void theTextIsAllThatFollowsTheId(String text) {
        assertThat(Action.require(List.of(say), say.idWith(text)).typedText()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "say | give it as say:TEXT",
                "say: | Nothing was typed",
                "say:four | 3 characters at the most",
                "say:a\033b | no control characters",
                "sayhi | There is no action"
            })
    void aTextThatCannotBeTakenIsRefused(String id, String reason) {
        assertThatThrownBy(() -> Action.require(List.of(say), id))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(ints = {0x85, 0x2028, 0x2029, 0x202a, 0x202e, 0x2066, 0x2069, 0xd83d, 0xde00})
    void aTextThatCouldNotBeShownAsItIsIsRefused(int unit) {
        assertThatThrownBy(() -> Action.require(List.of(say), "say:a" + (char) unit + "b"))
                .hasMessage("The text must be one line, with no control characters.");
    }

    @Test
    void aDisabledActionTakesNoText() {
        assertThatThrownBy(() -> Action.require(List.of(say.disabled("hush")), "say:hi"))
                .hasMessage("Say: hush");
    }

    @ParameterizedTest
    @CsvSource({
        "the\u0301, th\u00e9",
        "e\u0301, e\u0301",
        "q\u0307q\u0307q\u0307, q\u0307q\u0307q\u0307",
        "🇬🇷👩🏽‍🚀☝🏽, 🇬🇷👩🏽‍🚀☝🏽"
    })
    void charactersAreCountedAsAReaderCountsThem(String typed, String given) {
        assertThat(Action.require(List.of(say), say.idWith(typed)).typedText()).isEqualTo(given);
    }

    @Test
    void marksCannotPileUpWithoutLimit() {
        assertThatThrownBy(() -> Action.require(List.of(say), "say:q" + "\u0307".repeat(100)))
                .hasMessageContaining("3 characters at the most");
    }
}
