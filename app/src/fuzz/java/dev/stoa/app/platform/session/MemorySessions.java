package dev.stoa.app.platform.session;

import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import java.util.Map;
import java.util.Optional;

/** Opens sessions for the fuzz targets. {@link SessionFactory} would read the profile and wire the mode for each one. */
public final class MemorySessions {
    private MemorySessions() {}

    /** A game with seed 1 that keeps no save, recording or result. */
    public static LiveSession open(ConfiguredMode configured, Map<String, String> players) {
        SeatedGame table = SeatedGame.begin(RunningGame.start(configured, 1), Lineup.forPlay(configured, players));
        return new LiveSession(table, Optional.empty(), Optional.empty(), Optional.empty());
    }
}
