package dev.stoa.app.cli;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.option.Options;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.PlayerOptions;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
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

    /** Tells a person who starts bots of the values that the mode recommends, unless they are set or swept. */
    static void mentionRecommended(
            NewGame game, ConfiguredMode configured, Collection<String> swept, CommandContext context) {
        if (context.streams().errIsTerminal()) {
            Options options = configured.wired().options();
            Set<String> set = new HashSet<>(game.settings().keySet());
            set.addAll(swept);
            PlayerOptions.recommended(
                            options.asMap().keySet().stream()
                                    .map(options::option)
                                    .toList(),
                            set)
                    .forEach((name, value) -> context.streams()
                            .tell("This plays " + name + "=" + options.text(name) + ". Players get " + value
                                    + " first; for that, add --set " + name + "=" + value + "."));
        }
    }
}
