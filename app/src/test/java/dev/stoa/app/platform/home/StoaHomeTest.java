package dev.stoa.app.platform.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoaHomeTest {
    @Test
    void itIsThePlatformsDataFolderUnlessChosen() {
        assertThat(StoaHome.of(Map.of("STOA_HOME", "/here"), "Linux", "/u").folder())
                .isEqualTo(Path.of("/here"));
        assertThat(StoaHome.of(Map.of("STOA_HOME", ""), "Linux", "/u").folder())
                .isEqualTo(Path.of("/u/.local/share/stoa"));
        assertThat(StoaHome.of(Map.of("XDG_DATA_HOME", "/data"), "Linux", "/u").folder())
                .isEqualTo(Path.of("/data/stoa"));
        assertThat(StoaHome.of(Map.of("HOME", "/h"), "Mac OS X", "/u").folder())
                .isEqualTo(Path.of("/h/Library/Application Support/Stoa"));
        assertThat(StoaHome.of(Map.of("APPDATA", "/a"), "Windows 11", "/u").folder())
                .isEqualTo(Path.of("/a/Stoa"));
    }

    @Test
    void aRelativeXdgFolderIsIgnored() {
        assertThat(StoaHome.of(Map.of("XDG_DATA_HOME", "data"), "Linux", "/u").folder())
                .isEqualTo(Path.of("/u/.local/share/stoa"));
    }

    @Test
    void onlyWindowsIgnoresTheLetterCaseOfAVariablesName() {
        Map<String, String> lowerCase = Map.of("stoa_home", "/here");

        assertThat(StoaHome.of(lowerCase, "Windows 11", "/u").folder()).isEqualTo(Path.of("/here"));
        assertThat(StoaHome.of(lowerCase, "Linux", "/u").folder()).isEqualTo(Path.of("/u/.local/share/stoa"));
    }
}
