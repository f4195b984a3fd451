package dev.stoa.data.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.data.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerSettingsTest {
    @TempDir
    Path folder;

    private ServerSettings load(String text) throws Exception {
        return ServerSettings.load(Files.writeString(folder.resolve("server.json"), text), () -> "new-code");
    }

    @Test
    void aMissingFileIsMadeAndItsCodeIsKept() throws Exception {
        ServerSettings.load(folder.resolve("server.json"), () -> "first-code");

        assertThat(ServerSettings.load(folder.resolve("server.json"), () -> "second-code"))
                .isEqualTo(new ServerSettings("first-code", ServerLimits.DEFAULT));
    }

    @Test
    void aNewCodeKeepsTheOwnersLimits() throws Exception {
        load("\uFEFF{ // for the class\r\n\"limits\": {\"players\": 40}}");

        ServerSettings again = ServerSettings.load(folder.resolve("server.json"), () -> "unused");
        assertThat(again.invitation()).isEqualTo("new-code");
        assertThat(again.limits().players()).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"limits": {"playrs": 40}} | server.json:1:13:
        {"limits": {"players": 0}} | server.json:1:24:
        {"invitation": "abc"}      | 6 to 64 letters
        {"format": 2}              | from a newer Stoa
        {"limits": {               | server.json:1:
        """)
    void aMistakeIsRefusedAndTheFileIsLeftAsItIs(String text, String message) {
        assertThatThrownBy(() -> load(text)).isInstanceOf(StoreException.class).hasMessageContaining(message);
        assertThat(folder.resolve("server.json")).hasContent(text);
    }
}
