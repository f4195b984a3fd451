package dev.stoa.app.cli.flags;

import dev.stoa.api.host.NewGame;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The flags that say which game to start. */
public final class GameFlags {
    @Parameters(index = "0", paramLabel = "MODE", description = "A mode's id; see 'stoa list modes'.")
    private String modeId;

    @Mixin
    private SetupFlags setup;

    @Option(
            names = "--seat",
            paramLabel = "NAME=PLAYER",
            order = 1,
            description = "Seat a bot, or in play 'human'; see 'stoa list seats'. Repeats.")
    private List<String> seats = new ArrayList<>();

    public NewGame game() {
        Map<String, String> players = byName("--seat", seats);
        players.replaceAll((seat, player) -> player.strip());
        return new NewGame(modeId, setup.settings(), setup.seed(), players);
    }

    public static Map<String, String> byName(String flag, List<String> pairs) {
        Map<String, String> byName = new LinkedHashMap<>();
        for (String setting : pairs) {
            Map.Entry<String, String> pair = split(flag, setting);
            byName.put(pair.getKey(), pair.getValue());
        }
        return byName;
    }

    /** Shows a seed that the user did not give. */
    public void announce(long used, PrintWriter err) {
        setup.announce(used, err);
    }

    public static Map.Entry<String, String> split(String flag, String setting) {
        int equals = setting.indexOf('=');
        if (equals < 1) {
            throw new UsageException(flag + " takes NAME=VALUE, not '" + setting + "'.");
        }
        return Map.entry(setting.substring(0, equals).strip(), setting.substring(equals + 1));
    }
}
