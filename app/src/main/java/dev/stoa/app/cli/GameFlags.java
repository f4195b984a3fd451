package dev.stoa.app.cli;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.option.Options;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.PlayerOptions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The flags that say which game to start. */
final class GameFlags {
    @Parameters(index = "0", paramLabel = "MODE", description = "A mode's id; see 'stoa list modes'.")
    private String modeId;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            order = 1,
            description = "Set an option; see 'stoa list options'. Repeats.")
    private List<String> settings = new ArrayList<>();

    @Option(
            names = "--seat",
            paramLabel = "NAME=PLAYER",
            order = 1,
            description = "Seat a bot, or in play 'human'; see 'stoa list seats'. Repeats.")
    private List<String> seats = new ArrayList<>();

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 2,
            description = "Any signed 64-bit number. Without it, one is picked and shown.")
    private @Nullable Long seed;

    NewGame game() {
        Map<String, String> players = byName("--seat", seats);
        players.replaceAll((seat, player) -> player.strip());
        return new NewGame(
                modeId,
                byName("--set", settings),
                seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
                players);
    }

    static Map<String, String> byName(String flag, List<String> pairs) {
        Map<String, String> byName = new LinkedHashMap<>();
        for (String setting : pairs) {
            Map.Entry<String, String> pair = split(flag, setting);
            byName.put(pair.getKey(), pair.getValue());
        }
        return byName;
    }

    /** Shows a seed that the user did not give. */
    void announce(long used, CommandContext context) {
        if (seed == null) {
            context.err().println("Seed: " + used);
        }
    }

    /** Tells a person who starts bots of the values that the mode recommends, unless they are set or swept. */
    void mentionRecommended(ConfiguredMode configured, Collection<String> swept, CommandContext context) {
        if (context.streams().errIsTerminal()) {
            Options options = configured.wired().options();
            Set<String> set = new HashSet<>(game().settings().keySet());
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

    static Map.Entry<String, String> split(String flag, String setting) {
        int equals = setting.indexOf('=');
        if (equals < 1) {
            throw new UsageException(flag + " takes NAME=VALUE, not '" + setting + "'.");
        }
        return Map.entry(setting.substring(0, equals).strip(), setting.substring(equals + 1));
    }
}
