package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import dev.stoa.app.Cli;
import dev.stoa.app.SeatedModes;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a beginner's bot in a jar can and cannot do to {@code run}, {@code simulate} and {@code check}. */
class CarelessBotsTest {
    @TempDir
    Path home;

    @Test
    void aBotThatThrowsIsShownWithItsFailedGamesAndACommandThatRepeatsOne() throws IOException {
        Cli cli = SeatedModes.withCarelessBots(home);

        Cli.Result result = cli.line(
                "", "simulate race --seed 1 --runs 3 --vary seat.hare=runner,random --vary seat.fox=throws,runner");

        assertThat(result.out()).containsPattern("throws .* 6\n").contains("Games that failed are left out");
        String repeat = result.err().lines().findFirst().orElseThrow().replaceFirst(".*To repeat it: stoa ", "");
        assertThat(repeat).isEqualTo("run race --seed 1 --seat hare=runner --seat fox=throws --debug");
        assertThat(cli.line("", repeat).err()).contains("The bot 'throws' in the seat fox threw IllegalStateException");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run race --trace", "simulate race --runs 20"})
    void aBotThatMovesInItsGameIsNamedAndHarmsNothing(String command) throws IOException {
        Cli cli = SeatedModes.withCarelessBots(home);

        Cli.Result result = cli.line("", command + " --seed 1 --bot meddles");

        assertThat(result.err()).contains("The bot 'meddles' makes moves in the game that it is given");
        assertThat(result.out().replace("meddles", "runner").replaceAll(" +", " "))
                .isEqualTo(
                        cli.line("", command + " --seed 1 --bot runner").out().replaceAll(" +", " "));
    }

    @Test
    void aSoundJarIsJudgedWithoutAnothersBots() throws IOException {
        Path sound = Jars.extension(
                        home,
                        "sound",
                        "race",
                        "public Module module() { return binder -> Bots.binder(binder).addBinding(\"walker\").toInstance((game, dice) -> \"walk\"); }")
                .at(home.resolve("sound.jar"));

        assertThat(SeatedModes.withCarelessBots(home).ok("check", sound)).doesNotContain("careless");
    }

    @Test
    void payoffsHaveAnIntervalAndAreInTheRunsFile() throws IOException {
        Path runs = home.resolve("runs.csv");

        JsonObject hare = SeatedModes.withRace(home)
                .line("", "simulate race --seed 1 --runs 30 --bot random --format json --runs-file", runs)
                .lastObject()
                .getAsJsonArray("cells")
                .get(0)
                .getAsJsonObject()
                .getAsJsonArray("seats")
                .get(0)
                .getAsJsonObject();

        List<String> rows = Files.readAllLines(runs);
        assertThat(rows.get(0)).endsWith(",seat.hare_payoff,seat.fox_payoff");
        double[] payoffs = rows.stream()
                .skip(1)
                .map(row -> row.split(","))
                .mapToDouble(cells -> Double.parseDouble(cells[cells.length - 2]))
                .toArray();
        double mean = DoubleStream.of(payoffs).average().orElseThrow();
        double margin = 2.045
                * Math.sqrt(DoubleStream.of(payoffs)
                                .map(payoff -> Math.pow(payoff - mean, 2))
                                .sum()
                        / 29
                        / 30); // Student's t for 29 degrees of freedom.
        assertThat(hare.get("payoffLow").getAsDouble()).isCloseTo(mean - margin, within(0.01));
        assertThat(hare.get("payoffHigh").getAsDouble()).isCloseTo(mean + margin, within(0.01));
    }
}
