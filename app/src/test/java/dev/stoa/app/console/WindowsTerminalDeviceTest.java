package dev.stoa.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsTerminalDeviceTest {
    /** The modifiers are 1 and 2 for the right and left Alt, 4 and 8 for the right and left Ctrl, and 16 for Shift. */
    @ParameterizedTest
    @CsvSource({"35, 10, #", "35, 9, #", "8364, 6, €", "124, 26, |", "35, 2,", "3, 8,", "0, 10,", "35, 0,"})
    void anyCtrlWithAnyAltTypesTheKeysThirdCharacter(int character, int modifiers, Character typed) {
        assertThat(WindowsTerminalDevice.misread('3', (char) character, modifiers))
                .isEqualTo(Optional.ofNullable(typed));
    }
}
