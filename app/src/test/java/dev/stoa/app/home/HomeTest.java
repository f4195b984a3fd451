package dev.stoa.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HomeTest {
    @Test
    void itIsThePlatformsDataFolderUnlessChosen() {
        assertThat(Home.of(Map.of("STOA_HOME", "/here"), "Linux", "/u").folder())
                .isEqualTo(Path.of("/here"));
        assertThat(Home.of(Map.of("STOA_HOME", ""), "Linux", "/u").folder()).isEqualTo(Path.of("/u/.local/share/stoa"));
        assertThat(Home.of(Map.of("XDG_DATA_HOME", "/data"), "Linux", "/u").folder())
                .isEqualTo(Path.of("/data/stoa"));
        assertThat(Home.of(Map.of("HOME", "/h"), "Mac OS X", "/u").folder())
                .isEqualTo(Path.of("/h/Library/Application Support/Stoa"));
        assertThat(Home.of(Map.of("APPDATA", "/a"), "Windows 11", "/u").folder())
                .isEqualTo(Path.of("/a/Stoa"));
    }
}
