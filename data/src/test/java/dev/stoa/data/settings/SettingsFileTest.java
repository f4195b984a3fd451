package dev.stoa.data.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.host.Appearance;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsFileTest {
    @TempDir
    Path home;

    private final Settings chosen = Settings.DEFAULT
            .with(new Appearance(Appearance.Palette.COLOUR_BLIND, true))
            .withPlugin("a.zip", false);

    @Test
    void theReleasedLayoutIsWrittenAndRead() throws Exception {
        SettingsFile file = new SettingsFile(home.resolve("settings.json"));
        assertThat(file.read()).isEqualTo(Settings.DEFAULT);
        file.change(old -> chosen);
        assertThat(home.resolve("settings.json")).hasContent("""
                {"format":1,"palette":"colour-blind","asciiOnly":true,"switchedOff":["a.zip"]}""");
        assertThat(file.read()).isEqualTo(chosen);
    }

    @Test
    void whatTheUserHasNotChosenIsLeftOut() throws Exception {
        SettingsFile file = new SettingsFile(home.resolve("settings.json"));
        Settings noMouse =
                Settings.DEFAULT.with(Appearance.DEFAULT.withMouse(false).withAnimations(false));

        file.change(old -> noMouse);

        assertThat(home.resolve("settings.json"))
                .hasContent(
                        "{\"format\":1,\"asciiOnly\":false,\"mouse\":false,\"animations\":false,\"switchedOff\":[]}");
        assertThat(file.read()).isEqualTo(noMouse);
    }

    @Test
    void aDamagedFileIsSetAside() throws Exception {
        new SettingsFile(Files.writeString(home.resolve("settings.json"), "{oops")).change(old -> chosen);
        assertThat(home.resolve("settings.json.damaged")).hasContent("{oops");
    }

    @Test
    void aNewerFileIsLeftAlone() throws Exception {
        Path newer = Files.writeString(home.resolve("settings.json"), "{\"format\":2}");
        assertThatThrownBy(() -> new SettingsFile(newer).change(old -> chosen)).hasMessageContaining("newer Stoa");
        assertThat(newer).hasContent("{\"format\":2}");
    }
}
