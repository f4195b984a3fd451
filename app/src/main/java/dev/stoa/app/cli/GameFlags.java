package dev.stoa.app.cli;

import dev.stoa.api.host.NewGame;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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
            names = "--seed",
            paramLabel = "N",
            order = 2,
            description = "Any signed 64-bit number. Without it, one is picked and shown.")
    private @Nullable Long seed;

    NewGame game() {
        Map<String, String> byName = new LinkedHashMap<>();
        for (String setting : settings) {
            Map.Entry<String, String> pair = split("--set", setting);
            byName.put(pair.getKey(), pair.getValue());
        }
        return new NewGame(modeId, byName, seed == null ? OptionalLong.empty() : OptionalLong.of(seed));
    }

    /** Shows a seed that the user did not give. */
    void announce(long used, CommandContext context) {
        if (seed == null) {
            context.err().println("Seed: " + used);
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
