package dev.stoa.app.cli.flags;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that give a game's options and its seed. */
public final class SetupFlags {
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

    public Map<String, String> settings() {
        return GameFlags.byName("--set", settings);
    }

    public OptionalLong seed() {
        return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
    }

    /** Shows a seed that the user did not give. */
    public void announce(long used, PrintWriter err) {
        if (seed == null) {
            err.println("Seed: " + used);
        }
    }
}
