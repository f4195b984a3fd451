package dev.stoa.app.cli;

import dev.stoa.api.mode.GameMode;
import dev.stoa.app.cli.output.ProgressBar;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import java.io.PrintWriter;
import java.util.Optional;

/**
 * What a running command can reach.
 *
 *
 */
record CommandContext(
        StandardStreams streams, Warnings warnings, StoaHome home, Installation installation, PlayerData player) {
    PrintWriter out() {
        return streams.out();
    }

    PrintWriter err() {
        return streams.err();
    }

    /** A bar on stderr, if that is a terminal. */
    Optional<ProgressBar> progressBar(long total, String unit) {
        return streams.errIsTerminal()
                ? Optional.of(new ProgressBar(err(), total, unit, System::nanoTime))
                : Optional.empty();
    }

    /** An unknown id ends the command as a wrong command line. */
    GameMode mode(String id) {
        return installation.mode(id);
    }
}
