package dev.stoa.app.cli.flags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CommandWordsTest {
    @Test
    void quotesKeepSpacesAndNothingElseIsSpecial() {
        assertThat(CommandWords.of(" resume\t'my game' \"it's\" a'b c'd '' $HOME;\\ "))
                .containsExactly("resume", "my game", "it's", "ab cd", "", "$HOME;\\");
    }

    @Test
    void anOpenQuoteAndALongLineAreRefused() {
        assertThatThrownBy(() -> CommandWords.of("resume it's"))
                .hasMessage("The command has a ' that is never closed.");
        assertThatThrownBy(() -> CommandWords.of("x".repeat(2001))).hasMessageContaining("2000 characters");
    }
}
