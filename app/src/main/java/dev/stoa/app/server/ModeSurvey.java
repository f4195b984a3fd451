package dev.stoa.app.server;

import dev.stoa.api.mode.GameMode;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.plugin.TimeLimitedCall;
import dev.stoa.app.server.guard.ServerLog;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.game.GameRehearsal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Goes through the installed modes as a server starts, so that no player waits for one to load. */
final class ModeSurvey {
    private static final Duration LONGEST_WIRING = Duration.ofSeconds(20);

    private ModeSurvey() {}

    /** Loads every mode, and returns the names of their bots. A mode that fails is logged. */
    static List<String> botNames(Installation installation, ServerLog log) {
        installation.plugins(); // It warns of each one that is skipped.
        List<String> names = new ArrayList<>();
        for (GameMode mode : installation.registry().modes()) {
            String id = mode.info().id();
            try {
                names.addAll(
                        TimeLimitedCall.run(LONGEST_WIRING, () -> ConfiguredMode.installed(installation, id, Map.of())
                                .wired()
                                .bots()
                                .names()));
            } catch (TimeLimitedCall.Failure e) {
                log.write("failure: the mode '" + id + "' cannot be set up with its defaults: " + e.getMessage());
            }
        }
        return names;
    }

    /** Has the built-in modes played on a screen that nobody sees, in the background, until the JVM has compiled what a key needs. */
    static void warmUp(MatchFactory owner) {
        LocalHost host = new LocalHost(owner, true);
        GameRehearsal rehearsal = new GameRehearsal(host, new TerminalEnvironment(Map.of("LANG", "C.UTF-8")));
        host.modes().forEach(mode -> host.rehearse(mode.id(), Optional.empty(), rehearsal));
    }
}
