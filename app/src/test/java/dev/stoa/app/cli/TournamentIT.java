package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.stoa.app.Cli;
import dev.stoa.app.Launch;
import dev.stoa.app.SeatedModes;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentIT {
    @TempDir
    Path folder;

    private Launch launch;

    @BeforeEach
    void installBots() throws IOException {
        launch = new Launch(folder);
        SeatedModes.withCarelessBots(Files.createDirectories(launch.home()));
    }

    private Cli.Result tournament(String words) throws Exception {
        return launch.run("\"$STOA\" tournament race --seed 1 " + words);
    }

    private static Map<String, JsonObject> standings(Cli.Result result) {
        Map<String, JsonObject> rows = new LinkedHashMap<>();
        result.lastObject()
                .getAsJsonArray("standings")
                .forEach(row -> rows.put(row.getAsJsonObject().get("bot").getAsString(), row.getAsJsonObject()));
        return rows;
    }

    @Test
    void botsThatLoopOrThrowLoseTheirGamesAndTheOthersNothing() throws Exception {
        Cli.Result result =
                tournament("loops throws runner random --games 2 --opening 0 --move-time 200 --format json");

        Map<String, JsonObject> rows = standings(result);
        assertThat(result.status()).isZero();
        assertThat(rows.keySet()).startsWith("runner", "random");
        assertThat(rows.values()).map(row -> row.get("forfeits").getAsInt()).containsExactly(0, 0, 5, 5);
        assertThat(rows.get("runner").get("wins").getAsInt()).isEqualTo(6);
        JsonObject failure = rows.get("loops").getAsJsonArray("failures").get(0).getAsJsonObject();
        assertThat(failure.get("reason").getAsString()).isEqualTo("did not answer within 200 ms");
        assertThat(launch.run(failure.get("command").getAsString().replaceFirst("stoa", "\"\\$STOA\""))
                        .err())
                .contains("The bot 'loops' in the seat hare did not answer within 200 ms");
    }

    @Test
    void theThreadsChangeNothingAndEveryGameCanBeReplayed() throws Exception {
        String words = "runner random mcts:5 search:5 --set runners=3 --games 3 ";

        Cli.Result result = tournament(words + "--threads 1");

        assertThat(result.out())
                .contains("95% interval", "% against")
                .isEqualTo(tournament(words + "--threads 3 --recordings kept").out());
        try (Stream<Path> kept = Files.list(folder.resolve("kept"))) {
            assertThat(kept).hasSize(12).allSatisfy(file -> assertThat(new Cli(launch.home())
                            .stoa("replay", file, "--verify")
                            .status())
                    .isZero());
        }
    }

    @Test
    void aBotPlaysTheSameInItsOwnProcess() throws Exception {
        String run = "\"$STOA\" run race --seed 5 --bot mcts:2 --trace";

        assertThat(launch.run(run + " --move-time 5000").out())
                .contains("Outcome: over")
                .isEqualTo(launch.run(run).out());
    }

    @Test
    void aModeThatFailsUnderASearchCostsNoBotAGame() throws Exception {
        Path source = Files.createDirectory(folder.resolve("source"));
        Files.writeString(
                source.resolve("Race.java"),
                Files.readString(Path.of("src/test/resources/modes/Race.java.txt"))
                        .replace("saved.as(1, State.class)", "saved.as(2, State.class)"));
        Jars.compiled(source)
                .with("META-INF/services/dev.stoa.api.mode.GameMode", "Race")
                .at(launch.home().resolve("plugins/Race.jar"));

        Cli.Result result = tournament("mcts:5 random --games 2 --opening 0 --format json");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.lastObject().get("failed").getAsInt()).isEqualTo(2);
        assertThat(standings(result).get("mcts:5").get("forfeits").getAsInt()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noProcessOutlivesStoaAndASignalPrintsTheStandingsSoFar(boolean killed) throws Exception {
        Files.writeString(
                folder.resolve("deaf.sh"),
                "trap '' INT TERM HUP; read -r line; sleep 600 & sleep 2; touch asked; wait");
        Process stoa = launch.start(
                "exec \"$STOA\" tournament race runner loops --seed 1 --threads 6 --move-time 600000 --format json --program 'deaf=sh deaf.sh'");
        while (!Files.exists(folder.resolve("asked")) && stoa.isAlive()) {
            Thread.sleep(20);
        }
        List<ProcessHandle> children = stoa.descendants().toList();

        if (killed) {
            stoa.toHandle().destroyForcibly();
        } else {
            stoa.toHandle().destroy();
        }

        String out = new String(stoa.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(launch.await(stoa)).isNotZero();
        assertThat(out.contains("\"partial\":true")).isEqualTo(!killed);
        assertThat(children).isNotEmpty();
        // An orphan that has ended keeps its id until the system collects it, but no longer has a command.
        while (children.stream().anyMatch(child -> child.info().command().isPresent())) {
            Thread.sleep(20);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        zombie                          | has neither payoffs nor scores
        race runner runner              | from 2 to 200 different bots
        race runner runer               | has no bot 'runer'
        race --program runner=true      | already has a bot 'runner'
        race --program ../up=true       | cannot be '../up'
        race runner random --games 0    | --games must be from 1
        """)
    void aWrongCommandIsRefusedBeforeAnyGame(String words, String message) {
        Cli.Result result = new Cli(launch.home()).line("", "tournament " + words);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }
}
