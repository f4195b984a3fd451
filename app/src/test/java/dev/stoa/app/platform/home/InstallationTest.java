package dev.stoa.app.platform.home;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.game.Profile;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.data.settings.Settings;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallationTest {
    @Test
    void twoOpenStoasKeepEachOthersSettings(@TempDir Path folder) throws StoreException {
        StoaHome home = new StoaHome(folder);
        Installation first = new Installation(home, List.of(), warning -> {});
        PlayerData second = new PlayerData(home, warning -> {});
        Appearance light = new Appearance(Appearance.Palette.LIGHT, false);
        assertThat(second.appearance()).isEqualTo(Appearance.DEFAULT);

        first.switchPlugin("suspect.jar", false);
        second.setAppearance(light);

        assertThat(home.settings().read(Assertions::fail)).isEqualTo(new Settings(light, Set.of("suspect.jar")));
    }

    @Test
    void gamesWithTheSameSettingsShareAnInjector(@TempDir Path folder) {
        Installation installation = new Installation(new StoaHome(folder), List.of(), warning -> {});
        GameMode mode = installation.mode("zombie");

        WiredMode small = installation.wire(mode, Map.of("size", "5"), Profile.EMPTY);

        assertThat(installation.wire(mode, Map.of("size", "5"), Profile.EMPTY)).isSameAs(small);
        assertThat(installation
                        .wire(mode, Map.of("size", "6"), Profile.EMPTY)
                        .options()
                        .number("size"))
                .isEqualTo(6);
    }
}
