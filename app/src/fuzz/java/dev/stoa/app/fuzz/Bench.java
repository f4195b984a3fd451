package dev.stoa.app.fuzz;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Bots;
import dev.stoa.api.value.Value;
import dev.stoa.app.Main;
import dev.stoa.app.cli.StandardStreams;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.store.Digest;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** What the fuzz targets share: a scratch home, a corpus to seed, and the checks of what reaches the user. */
final class Bench {
    static final List<String> MODES = List.of("zombie", "rpg");

    /** It is matched at the start, since the fuzzer soon learns to put any words into what a message quotes. */
    private static final Pattern UNEXPLAINED = Pattern.compile(
            "[^']*(The mode '\\w+' failed: |(The mode fails on this content|This cannot be read): java\\.)");

    final Path scratch = Path.of("scratch").toAbsolutePath();
    final StoaHome home = new StoaHome(scratch);
    final PlayerData player = new PlayerData(home, warning -> {});
    final Installation installation = new Installation(home, List.of(), warning -> {});

    void seed(String name, byte[] input) throws IOException {
        Files.write(Files.createDirectories(scratch.resolveSibling("corpus")).resolve(name), input);
    }

    Path file(String name, byte[] content) throws IOException {
        Path file = scratch.resolve(name);
        Files.createDirectories(file.getParent());
        Files.deleteIfExists(file);
        return Files.write(file, content);
    }

    /** Mends the checksum of what is JSON, or hardly any input would get past that. */
    static byte[] sealed(byte[] input) {
        try {
            if (!(ValueJson.read(new StringReader(new String(input, StandardCharsets.UTF_8)))
                    instanceof Value.Fields tree)) {
                return input;
            }
            Map<String, Value> covered = new LinkedHashMap<>(tree.byName());
            covered.keySet().removeAll(List.of("checksum", "mode"));
            Map<String, Value> fields = new LinkedHashMap<>(tree.byName());
            fields.put("checksum", new Value.Chars(Digest.of(new Value.Fields(covered))));
            return ValueJson.line(new Value.Fields(fields)).getBytes(StandardCharsets.UTF_8);
        } catch (IOException notJson) {
            return input;
        }
    }

    /** Runs a real command to make a seed. */
    void stoa(String input, String... args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        int status = Main.run(
                args,
                new StandardStreams(new StringReader(input), nowhere, new PrintWriter(System.err, true), false),
                home);
        require(status == 0, "a seed could not be made");
    }

    /** A finding is anything thrown, so a target turns a broken promise into this. */
    static void require(boolean promise, String finding) {
        if (!promise) {
            throw new AssertionError(finding);
        }
    }

    /** Stoa survives a mode that throws, but the built-in ones should refuse bad data before it comes to that. */
    static void requireExplained(String sentence) {
        require(!UNEXPLAINED.matcher(sentence).lookingAt(), sentence);
    }

    /** Nothing but the ends of lines may steer a terminal. */
    static void requirePrintable(String output) {
        for (char unit : output.replace(System.lineSeparator(), "\n").toCharArray()) {
            boolean turnsText = (unit >= 0x202a && unit <= 0x202e) || (unit >= 0x2066 && unit <= 0x2069);
            require(unit == '\n' || !(Character.isISOControl(unit) || turnsText), "the output could steer a terminal");
        }
    }

    static ConfiguredMode notes() {
        return ConfiguredMode.of(new NotesMode(), Content.of(), Map.of());
    }

    ConfiguredMode setup(String mode) {
        return ConfiguredMode.installed(installation, mode, Map.of());
    }

    /** Returns the first actions of the default bot with seed 1, one to a line. */
    static String opening(ConfiguredMode configured) {
        RunningGame game = RunningGame.start(configured, 1);
        BotRunner bots = new BotRunner(Lineup.ofDefaultBots(configured), 1);
        StringBuilder lines = new StringBuilder();
        for (int turn = 0; turn < 15 && game.outcome().isEmpty(); turn++) {
            String action = game.ask(bots);
            game.apply(action);
            lines.append(action).append('\n');
        }
        return lines.toString();
    }

    static void playOn(RunningGame game) {
        BotRunner bots = new BotRunner(Lineup.ofBots(game.configured(), Map.of(), Bots.RANDOM), 1);
        for (int turn = 0; turn < 8 && game.outcome().isEmpty(); turn++) {
            game.scene(OptionalInt.empty());
            game.apply(game.ask(bots));
        }
    }
}
