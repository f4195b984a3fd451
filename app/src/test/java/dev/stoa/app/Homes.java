package dev.stoa.app;

import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.Matches;
import java.nio.file.Path;
import java.util.List;

/** Puts the platform together on one home, as a command does. Warnings are dropped. */
public final class Homes {
    private Homes() {}

    public static MatchFactory matches(Path home, boolean recordByDefault) {
        StoaHome folder = new StoaHome(home);
        return new MatchFactory(
                new Installation(folder, List.of(), warning -> {}),
                new PlayerData(folder, warning -> {}),
                new Matches(),
                recordByDefault);
    }

    public static PlayerHost host(Path home) {
        return new LocalHost(matches(home, false), false);
    }
}
