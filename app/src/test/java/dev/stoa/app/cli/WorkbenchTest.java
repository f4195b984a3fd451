package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.stoa.app.Cli;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The flags of {@code simulate} and {@code run} that serve an author of content. */
class WorkbenchTest {
    @TempDir
    private Path home;

    private Cli.Result stoa(String line, Object... more) {
        return new Cli(home).line("", line, more);
    }

    @Test
    void actionsAreCountedAlikeOnAnyNumberOfThreads() {
        String line =
                "simulate rpg --set scenario=journey --runs 12 --seed 1 --actions relic: --format json --threads ";
        Cli.Result result = stoa(line + 1);
        JsonObject cell = result.lastObject().getAsJsonArray("cells").get(0).getAsJsonObject();
        List<JsonObject> actions = cell.getAsJsonArray("actions").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
        assertThat(stoa(line + 3).out()).isEqualTo(result.out());
        assertThat(actions).allSatisfy(action -> {
            assertThat(action.get("id").getAsString()).startsWith("relic:");
            assertThat(action.get("taken").getAsLong())
                    .isLessThanOrEqualTo(action.get("offered").getAsLong())
                    .isEqualTo(action.getAsJsonObject("outcomes").asMap().values().stream()
                            .mapToLong(JsonElement::getAsLong)
                            .sum());
        });
        assertThat(actions.stream()
                        .mapToLong(action -> action.get("taken").getAsLong())
                        .sum())
                .isEqualTo(Math.round(12
                        * cell.getAsJsonObject("metrics")
                                .getAsJsonObject("relics")
                                .get("mean")
                                .getAsDouble()));
    }

    @Test
    void anActionThatIsTakenOftenCountsEachGameOnce() {
        String line = "simulate zombie --runs 5 --seed 1 --max-turns 2 --set size=100 --actions ";
        assertThat(stoa(line + "ro").out()).containsPattern("round +10 +10 +100.0% +5 +100.0%");
        assertThat(stoa(line + "ro --format csv").out())
                .contains("action.round_offered,action.round_taken,action.round_unfinished")
                .contains(",10,10,5");
        assertThat(stoa(line + "buy").out()).contains("No action that begins with 'buy' was offered.");
    }

    @Test
    void aReportNamesThePluginsThatWereInItAndThoseSkipped() throws IOException {
        Path sound = new Jars()
                .withPack(
                        "",
                        "tough",
                        "rpg",
                        "{\"type\": \"weapon\", \"id\": \"oar\", \"name\": \"Oar\", \"cost\": 1, \"damage\": 1}")
                .unpackedAt(home.resolve("sound"));
        Path broken =
                new Jars().withPack("", "odd", "rpg", "{\"type\": \"oar\"}").unpackedAt(home.resolve("broken"));
        String line = "simulate rpg --runs 1 --seed 1 --max-turns 1 --plugin";
        assertThat(stoa(line, sound, "--plugin", broken).out())
                .contains("With the plugins: tough", "Skipped, and so not in these results: broken");
        assertThat(stoa(line, sound, "--plugin", broken, "--format", "json").out())
                .contains("\"plugins\":[\"tough\"],\"skippedPlugins\":[\"broken\"]");
        assertThat(stoa(line, broken, "--format", "csv").out())
                .contains(",skipped_plugins")
                .contains(",broken");
    }

    @Test
    void aSavedRunGoesOnWhereItStoppedWithAPersonInTheFirstFreeSeat() {
        Path recording = home.resolve("run.jsonl");
        assertThat(stoa(
                                "run factions --seed 1 --bot greedy --seat good=random --max-turns 7 --save mid --record",
                                recording)
                        .err())
                .contains("stoa resume mid");
        JsonObject turn = stoa("resume mid --json --brief").objects().get(0);
        assertThat(turn.get("seats").toString())
                .isEqualTo("{\"good\":\"random\",\"bad\":\"human\",\"zombie\":\"greedy\"}");
        assertThat(turn.get("turn").getAsLong()).isGreaterThanOrEqualTo(7);
    }

    @Test
    void aSavedRunHasItsPositionAndReplacesNoSaveUnasked() {
        stoa("run rpg --seed 1 --max-turns 40 --save mid");
        JsonObject resumed = stoa("resume mid --json --brief").lastObject();
        assertThat(resumed.get("turn").getAsLong()).isEqualTo(40);
        assertThat(stoa("run rpg --seed 2 --max-turns 3 --save mid").err()).contains("There is already a save 'mid'");
        assertThat(stoa("resume mid --json --brief").lastObject().get("fingerprint"))
                .isEqualTo(resumed.get("fingerprint"));
        stoa("run rpg --seed 2 --max-turns 3 --save mid --overwrite");
        assertThat(stoa("resume mid --json --brief").lastObject().get("turn").getAsLong())
                .isEqualTo(3);
    }
}
