package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        C:\\games\\my-pack    | C:\\games\\my-pack
        C:\\Zoë's games\\a&b | "C:\\Zoë's games\\a&b"
        C:\\my games\\        | "C:\\my games\\\\"
        %PATH%              | ""^%"PATH"^%""
        """)
    void windowsGetsTheQuotesOfItsOwnShell(String word, String pasted) {
        assertThat(ShellText.argument(word, true)).isEqualTo(pasted);
    }

    @Test
    void unixGetsSingleQuotes() {
        assertThat(ShellText.argument("Zoë's $HOME", false)).isEqualTo("'Zoë'\\''s $HOME'");
    }
}
