package dev.stoa.app.factions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.google.gson.JsonObject;
import dev.stoa.api.contract.ClassPathPlugins;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Factions as it ships. */
class FactionsTest {
    private static final GameMode MODE = ClassPathPlugins.mode("factions");

    @TempDir
    Path home;

    private Cli cli() {
        return new Cli(home);
    }

    @Test
    void keepsTheContract() {
        assertThatCode(() -> ModeContract.check(MODE, ClassPathPlugins.content(MODE)))
                .doesNotThrowAnyException();
    }

    @Test
    void itComesAfterEveryModeOfEarlierReleases() {
        assertThat(
                        cli()
                                .line("", "--plain")
                                .out()
                                .lines()
                                .filter(line -> line.matches("[1-9][0-9]*\\. .*"))
                                .toList()
                                .stream()
                                .skip(8)
                                .map(line -> line.split("[ :]")[1]))
                .containsExactly("Outbreak", "Factions");
    }

    @Test
    void aloneOnePlaysAgainstTwoBotsWithUndoAndHints() {
        List<JsonObject> answers = cli().line("place:1\n:undo\n:hint\n", "play factions --json --brief --seed 1")
                .objects();

        assertThat(answers.get(0).get("seats").toString())
                .isEqualTo("{\"good\":\"human\",\"bad\":\"greedy\",\"zombie\":\"greedy\"}");
        assertThat(answers).extracting(answer -> answer.get("turn").getAsInt()).containsExactly(0, 3, 0, 0);
        assertThat(answers.get(3).get("hint").getAsString()).startsWith("place:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"good", "bad", "zombie"})
    void greedyBeatsChanceFromEachSeat(String seat) {
        JsonObject report = cli().line(
                        "",
                        "simulate factions --seed 1 --runs 200 --format json --bot random --seat " + seat + "=greedy")
                .lastObject();

        assertThat(report.getAsJsonArray("cells")
                        .get(0)
                        .getAsJsonObject()
                        .getAsJsonObject("outcomes")
                        .get(seat)
                        .getAsInt())
                .isGreaterThan(80);
    }

    @Test
    void aPackGivesAFactionAnotherTool() {
        Path pack = Path.of("../examples/factions-pack");

        assertThat(cli().ok("check", pack)).contains("No problems.");
        assertThat(cli().ok("run", "factions", "--seed", 1, "--trace", "--bot", "random", "--plugin", pack))
                .contains("Good: Vaccine on");
    }
}
