package dev.stoa.app.platform.home;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.Appearance;
import dev.stoa.data.settings.Settings;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallationTest {
    @Test
    void twoOpenStoasKeepEachOthersSettings(@TempDir Path folder) throws StoreException {
        StoaHome home = new StoaHome(folder);
        Installation first = new Installation(home, List.of(), warning -> {});
        Installation second = new Installation(home, List.of(), warning -> {});
        Appearance light = new Appearance(Appearance.Palette.LIGHT, false);
        assertThat(second.settings()).isEqualTo(Settings.DEFAULT);

        first.change(settings -> settings.withPlugin("suspect.jar", false));
        second.change(settings -> settings.with(light));

        assertThat(home.settings().read(Assertions::fail)).isEqualTo(new Settings(light, Set.of("suspect.jar")));
    }
}
