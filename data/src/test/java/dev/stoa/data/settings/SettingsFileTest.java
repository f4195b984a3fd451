package dev.stoa.data.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.host.Appearance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    @TempDir
    Path home;

    private final List<String> warnings = new ArrayList<>();
    private final Settings chosen = Settings.DEFAULT
            .with(new Appearance(Appearance.Palette.COLOUR_BLIND, true))
            .withPlugin("a.zip", false);

    @Test
    void theReleasedLayoutIsWrittenAndRead() throws Exception {
        SettingsFile file = settings();
        assertThat(file.read(Assertions::fail)).isEqualTo(Settings.DEFAULT);
        file.change(old -> chosen, Assertions::fail);
        assertThat(home.resolve("settings.json")).hasContent("""
                {"format":1,"palette":"colour-blind","asciiOnly":true,"switchedOff":["a.zip"]}""");
        assertThat(file.read(Assertions::fail)).isEqualTo(chosen);
    }

    @Test
    void whatTheUserHasNotChosenIsLeftOut() throws Exception {
        SettingsFile file = settings();
        Settings noMouse =
                Settings.DEFAULT.with(Appearance.DEFAULT.withMouse(false).withAnimations(false));

        file.change(old -> noMouse, Assertions::fail);

        assertThat(home.resolve("settings.json"))
                .hasContent(
                        "{\"format\":1,\"asciiOnly\":false,\"mouse\":false,\"animations\":false,\"switchedOff\":[]}");
        assertThat(file.read(Assertions::fail)).isEqualTo(noMouse);
    }

    private SettingsFile settings() {
        return new SettingsFile(home.resolve("settings.json"), () -> Set.of("a.zip", "b.jar"));
    }

    private Settings read(String text) throws IOException {
        Files.writeString(home.resolve("settings.json"), text.replace('\'', '"'));
        return settings().read(warnings::add);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'format': 1, 'palette': 'colour-blind', 'asciiOnly': true, 'switchedOff': ['a.zip',],}",
                "// mine\r\n{'format': 1.0, 'palette': 'Colour-Blind', /* yes */ 'asciiOnly': true, 'switchedOff': ['a.zip']}",
                "\ufeff{'$schema': '', 'palette': 'colour-blind', 'asciiOnly': true, 'mouse': null, 'switchedOff': ['a.zip']}"
            })
    void itIsReadAsAPersonWritesIt(String text) throws IOException {
        assertThat(read(text)).isEqualTo(chosen);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMistakeCostsOnlyItsOwnSettingAndIsNamedWithItsPlace() throws IOException {
        assertThat(
                        read(
                                "{'palette': 'colour-blind', 'asciiOnly': true,\n'mouse': 'no', 'animation': false, 'switchedOff': ['a.zip']}"))
                .isEqualTo(chosen);
        assertThat(warnings)
                .hasSize(2)
                .anyMatch(warning -> warning.contains("settings.json:2:10: 'mouse'"))
                .anyMatch(warning ->
                        warning.contains("settings.json:2:16: ") && warning.contains("did you mean 'animations'?"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "7",
                "{'switchedOff': ['a.zip'",
                "{'switchedOff': 'a.zip'}",
                "{'switchedOff': [1]}",
                "{'switchedoff': ['a.zip']}",
                "{'switchedOff': ['a.zip'], 'switchedOff': []}",
                "{'format': 2}"
            })
    void aListThatCannotBeReadSwitchesNoPluginOn(String text) throws IOException {
        assertThat(read(text).switchedOff()).containsExactlyInAnyOrder("a.zip", "b.jar");
        assertThat(warnings).singleElement().asString().contains("settings.json", "installed plugins are off");
    }

    @Test
    void aDamagedFileIsSetAsideAndItsPluginsStayOff() throws Exception {
        read("{oops");

        settings().change(old -> old.withPlugin("b.jar", true), warnings::add);

        assertThat(warnings)
                .last()
                .asString()
                .endsWith("kept as settings.json.damaged. These plugins stay off until you switch them on: a.zip.");

        assertThat(home.resolve("settings.json.damaged")).hasContent("{oops");
        assertThat(settings().read(Assertions::fail).switchedOff()).containsExactly("a.zip");
    }

    @Test
    void aNewerFileIsLeftAlone() throws Exception {
        Path newer = Files.writeString(home.resolve("settings.json"), "{\"format\":2}");
        assertThatThrownBy(() -> settings().change(old -> chosen, Assertions::fail))
                .hasMessageContaining("newer Stoa");
        assertThat(newer).hasContent("{\"format\":2}");
    }
}
