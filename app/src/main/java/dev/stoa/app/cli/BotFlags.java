package dev.stoa.app.cli;

import dev.stoa.app.platform.game.BotRunner;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which bot plays, and for how long. */
final class BotFlags {
    @Option(
            names = "--bot",
            paramLabel = "B",
            order = 3,
            description = "The bot in each seat that --seat does not name; see 'stoa list bots'.")
    private @Nullable String bot;

    @Option(
            names = "--max-turns",
            paramLabel = "N",
            order = 4,
            description = "Cut a game short after N turns (default: 10000).")
    private long maxTurns = BotRunner.DEFAULT_MAX_TURNS;

    Optional<String> bot() {
        return Optional.ofNullable(bot);
    }

    long maxTurns() {
        if (maxTurns < 1) {
            throw new UsageException("--max-turns must be at least 1, not " + maxTurns + ".");
        }
        return maxTurns;
    }
}
