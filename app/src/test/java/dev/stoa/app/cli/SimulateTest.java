package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Odds;
import dev.stoa.app.Cli;
import dev.stoa.app.Homes;
import dev.stoa.app.cli.output.ProgressBar;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateTest {
    @TempDir
    Path home;

    private Cli.Result simulate(String line, Object... more) {
        return new Cli(home).line("", "simulate " + line, more);
    }

    private static List<JsonObject> cells(Cli.Result result) {
        return result.lastObject().getAsJsonArray("cells").asList().stream()
                .map(cell -> cell.getAsJsonObject())
                .toList();
    }

    /** The expected figures come from millions of games of the rules in plain C, with other dice. */
    @ParameterizedTest
    @CsvSource({
        "2, 0.28434, 0.36373, 5.363, 4.160, 1.599, 0.490",
        "10, 0.24899, 0.58130, 20.059, 6.738, 3.986, 2.217",
        "100, 0.04536, 0.91982, 56.861, 17.422, 22.828, 11.288"
    })
    void theRingsOddsAreRight(
            int size,
            double good,
            double zombie,
            double rounds,
            double roundsSd,
            double survivors,
            double survivorsSd) {
        int runs = 20_000;
        JsonObject cell = cells(simulate("zombie --seed 1 --format json --runs " + runs + " --set size=" + size))
                .get(0);
        double fourErrors = 4 / Math.sqrt(runs);
        assertThat(cell.getAsJsonObject("outcomes").get("good").getAsDouble() / runs)
                .isCloseTo(good, within(fourErrors * Math.sqrt(good * (1 - good))));
        assertThat(cell.getAsJsonObject("outcomes").get("zombie").getAsDouble() / runs)
                .isCloseTo(zombie, within(fourErrors * Math.sqrt(zombie * (1 - zombie))));
        JsonObject metrics = cell.getAsJsonObject("metrics");
        assertThat(metrics.getAsJsonObject("rounds").get("mean").getAsDouble())
                .isCloseTo(rounds, within(fourErrors * roundsSd));
        assertThat(metrics.getAsJsonObject("survivors").get("mean").getAsDouble())
                .isCloseTo(survivors, within(fourErrors * survivorsSd));
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "json", "csv"})
    void threadsChangeNoByte(String format) {
        String line = "zombie --seed 9 --runs 3000 --vary size=5,40 --format " + format + " --runs-file";
        assertThat(simulate(line, home.resolve("5.csv"), "--threads", 5))
                .isEqualTo(simulate(line, home.resolve("1.csv"), "--threads", 1));
        assertThat(home.resolve("5.csv")).hasSameBinaryContentAs(home.resolve("1.csv"));
    }

    @Test
    void thereIsACellForEachCombination() {
        assertThat(
                        cells(
                                simulate(
                                        "zombie --seed 1 --runs 1 --format json --set cure=05 --vary size=10..25:10,3 --vary bot=random")))
                .map(cell -> cell.get("options").toString().replace('"', '\''))
                .containsExactly(
                        "{'cure':5,'size':10,'bot':'random'}",
                        "{'cure':5,'size':20,'bot':'random'}",
                        "{'cure':5,'size':3,'bot':'random'}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zombie", "rpg --max-turns 200", "rpg --max-turns 200 --bot random"})
    void eachRunIsTheGameThatRunPlays(String game) throws IOException {
        simulate(game + " --seed -1 --runs 3 --runs-file", home.resolve("runs.csv"));
        List<String> rows = Files.readAllLines(home.resolve("runs.csv"));
        assertThat(rows).hasSize(4).first().asString().startsWith("seed,result,");
        for (int seed = -1; seed <= 1; seed++) {
            String outcome = new Cli(home)
                    .line("", "run " + game + " --seed " + seed)
                    .out()
                    .strip();
            assertThat(rows.get(seed + 2))
                    .isEqualTo(outcome.replace("Outcome: ", seed + ",").replaceAll(" \\S+=", ","));
        }
    }

    @Test
    void aRunThatThrowsIsCountedAndTheRestGoOn() throws IOException {
        Path jar = Jars.mode(home, "toss", "module", """
                binder.bind(Bots.class).toInstance(Bots.of("shaky", (game, dice) -> dice.chance(30) ? "drop" : "toss"));
                """).at(home.resolve("my toss.jar"));

        Cli.Result result = simulate("toss --seed 1 --runs 400 --format json --plugin", jar);

        int failed = cells(result).get(0).get("failed").getAsInt();
        assertThat(result.status()).isEqualTo(1);
        assertThat(failed)
                .isBetween(90, 150)
                .isEqualTo(400
                        - cells(result)
                                .get(0)
                                .getAsJsonObject("outcomes")
                                .get("done")
                                .getAsInt());
        assertThat(result.err()).endsWith((failed - 50) + " more games failed; --runs-file lists every seed.\n");
        String seed = result.err().split(" ")[5];
        assertThat(result.err())
                .contains(
                        "To repeat it: stoa run toss --seed " + seed + " --bot shaky --plugin '" + jar + "' --debug\n");
        assertThat(new Cli(home)
                        .stoa("run", "toss", "--seed", seed, "--plugin", jar)
                        .err())
                .startsWith("stoa: The bot 'shaky' answered 'drop' at turn 1, which is refused");
    }

    @Test
    void theProgressBarTellsTheTimeLeft() {
        StringWriter terminal = new StringWriter();
        AtomicLong now = new AtomicLong();
        ProgressBar bar = new ProgressBar(new PrintWriter(terminal), 1000, "games", now::get);
        bar.show(1);
        now.set(10_000_000_000L);
        bar.show(125);
        assertThat(terminal).hasToString("\r[###...........................]  12%  125 games  1:10 left");
    }

    @Test
    void theMenusOddsGrowUntilTheyAreDone() throws InterruptedException {
        try (Odds odds = Homes.host(home).odds(new NewGame("zombie", Map.of("size", "1"), OptionalLong.empty()))) {
            while (!odds.standing().finished()) {
                Thread.sleep(10);
            }
            assertThat(odds.standing().shares()).hasSize(3).allSatisfy(share -> assertThat(share.share())
                    .isCloseTo(1 / 3.0, within(0.02)));
        }
    }
}
