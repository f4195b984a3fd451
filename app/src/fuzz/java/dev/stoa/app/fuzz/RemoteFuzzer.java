package dev.stoa.app.fuzz;

import dev.stoa.api.internal.match.ClockText;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.server.account.PlayerNames;
import dev.stoa.app.server.command.RemoteCommands;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * An input is a name and, after a line break, the command that an SSH client sends. A name is refused or is safe as a folder's, and a command
 * is refused in one sentence or is one of those that a player may give.
 */
public final class RemoteFuzzer {
    private static final Bench BENCH = new Bench();
    private static final Path PLAYERS = BENCH.scratch.resolve("players");

    private RemoteFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        List<String> seeds = List.of(
                "ann\nplay rpg --set players=2 --seat second=open --clock 5m --json --brief",
                "Bob\njoin 3 --seat bad --plain",
                "cy\nlist matches --format json",
                "d-e\nresume 'my game'",
                "nul\nregister abcd-2345",
                "greedy\nscores --daily",
                "../x\nplay zombie --seed -1 --save x --overwrite",
                "eve\n--help",
                "eve\nwatch @file");
        for (int i = 0; i < seeds.size(); i++) {
            BENCH.seed("line-" + i, seeds.get(i).getBytes(StandardCharsets.UTF_8));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        String[] parts = new String(input, StandardCharsets.UTF_8).split("\n", 2);
        PlayerNames.canonical(parts[0]).ifPresent(name -> {
            Bench.require(
                    name.matches("[a-z][a-z0-9_-]*")
                            && PLAYERS.equals(PLAYERS.resolve(name).normalize().getParent()),
                    "a name is not safe");
            Bench.require(
                    PlayerNames.canonical(name.toUpperCase(Locale.ROOT)).equals(Optional.of(name)),
                    "a name has two spellings");
        });
        String line = parts[parts.length - 1];
        StringWriter help = new StringWriter();
        try {
            RemoteCommands.parse(line, new PrintWriter(help))
                    .ifPresent(command -> Bench.require(
                            command.getClass().getPackage().equals(RemoteCommands.class.getPackage()),
                            "a local command was reached"));
            Bench.requirePrintable(help.toString());
            ClockText.parse(line)
                    .ifPresent(time -> Bench.require(
                            ClockText.parse(ClockText.of(time)).equals(Optional.of(time)),
                            "a clock is written as another"));
        } catch (UsageException | OptionException refused) {
            Bench.require(!refused.getMessage().isBlank(), "a refusal has no reason");
        }
    }
}
