package dev.stoa.app.cli;

import dev.stoa.api.host.Seat;
import dev.stoa.app.cli.flags.GameFlags;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.data.text.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for bots that think in other processes. */
final class ProgramFlags {
    private static final long LONGEST_MOVE_MILLIS = 86_400_000;

    @Option(
            names = "--program",
            paramLabel = "NAME=COMMAND",
            order = 5,
            description = "Start a program, with no shell, as the bot NAME. Repeats.")
    private List<String> programs = new ArrayList<>();

    @Option(
            names = "--move-time",
            paramLabel = "MS",
            order = 6,
            description = "The milliseconds that a bot has for each move.")
    private @Nullable Long moveMillis;

    /** The commands by name, as they were given. */
    Map<String, String> programs() {
        Map<String, String> commands = new LinkedHashMap<>();
        for (String flag : programs) {
            Map.Entry<String, String> program = GameFlags.split("--program", flag);
            String name = program.getKey();
            if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]{0,39}") || name.equals(Seat.HUMAN)) {
                throw new UsageException(
                        "A program's name has up to 40 letters, digits, dots, hyphens and underscores, and cannot be "
                                + Problem.quote(name) + ".");
            }
            if (program.getValue().isBlank() || commands.put(name, program.getValue()) != null) {
                throw new UsageException(
                        "The program '" + name + "' needs one command, as in --program '" + name + "=python3 bot.py'.");
            }
        }
        return commands;
    }

    Optional<Duration> moveTime() {
        return Optional.ofNullable(moveMillis)
                .map(millis ->
                        Duration.ofMillis(UsageException.requireWithin("--move-time", millis, 1, LONGEST_MOVE_MILLIS)));
    }
}
