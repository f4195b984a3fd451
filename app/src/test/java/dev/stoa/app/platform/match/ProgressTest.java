package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.host.Session;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.value.Value;
import dev.stoa.app.Cli;
import dev.stoa.app.Homes;
import dev.stoa.app.Released;
import dev.stoa.app.SeatedModes;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.plugin.Jars;
import dev.stoa.data.progress.ProgressFile;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest {
    @TempDir
    Path home;

    private Cli cli;

    @BeforeEach
    void install() throws IOException {
        cli = SeatedModes.withRace(home);
    }

    private static final String SHORT_RACE = "play race --json --set runners=1 --set goal=2 --seed ";

    private int gamesInProfile() {
        return cli.line("", "play race --json --seed 1")
                .lastObject()
                .getAsJsonObject("metrics")
                .get("earlier")
                .getAsInt();
    }

    private List<JsonObject> scores() {
        return JsonParser.parseString(cli.ok("scores", "race", "--format", "json")).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    @Test
    void aFinishedGameIsRankedWithItsSeedAndARecordingThatOutlastsCleaning() {
        cli.line("walk\nwalk\n", SHORT_RACE + "1 --save slow");
        cli.line("walk\n:undo\nwalk\nrun\n", SHORT_RACE + 2);
        cli.line("walk\n", SHORT_RACE + 3);
        cli.ok("resume", "slow", "--json");
        cli.ok("clean", "--yes");

        assertThat(scores())
                .map(score -> score.get("rank") + " " + score.get("seed") + " " + score.get("assisted"))
                .containsExactly("1 2 true", "2 1 false");
        assertThat(scores())
                .allMatch(score -> cli.ok("replay", score.get("recording").getAsString(), "--verify")
                        .startsWith("Verified: all 2 turns"));
        assertThat(gamesInProfile()).isEqualTo(2);
    }

    @Test
    void aGameKeepsTheProfileThatItBeganWithButAddsToTheNewest() {
        cli.line("run\n", SHORT_RACE + 1);
        cli.line("walk\n", SHORT_RACE + "1 --save long");
        cli.line("run\n", SHORT_RACE + 1);

        JsonObject end = cli.line("walk\n", "resume long --json").lastObject();

        assertThat(end.getAsJsonObject("metrics").get("earlier").getAsInt()).isOne();
        assertThat(gamesInProfile()).isEqualTo(3);
    }

    @Test
    void theSetupFollowsTheProfileButBotsAreNewPlayers() {
        cli.line("run\n", SHORT_RACE + 1);
        PlayerHost host = Homes.host(home);

        assertThat(host.options("race").get(0).defaultValue()).isEqualTo("21");
        assertThat(cli.ok("run", "race", "--seed", 1, "--bot", "random")).endsWith("earlier=0\n");
        assertThat(gamesInProfile()).isOne();
    }

    @Test
    void aResultThatCannotBeStoredWaitsInItsSave() throws IOException {
        Path inTheWay = Files.writeString(home.resolve("progress"), "");
        Cli.Result failed = cli.line("run\n", SHORT_RACE + "1 --save kept");
        assertThat(failed.lastObject().get("saveError").getAsString()).startsWith("The result is not in the profile");
        assertThat(failed.err()).contains("Opening the save 'kept' tries again.");
        assertThat(cli.ok("clean", "--yes")).startsWith("There are no finished games");

        Files.delete(inTheWay);
        cli.ok("resume", "kept", "--json");
        cli.ok("resume", "kept", "--json");

        assertThat(scores()).hasSize(1);
        assertThat(gamesInProfile()).isOne();
    }

    @Test
    void aProfileThatTheModeCannotReadIsNamed() throws StoreException {
        ProgressFile file = new StoaHome(home).progress("race");
        file.change(
                now -> now.withProfile(new Profile(Optional.of(new Snapshot(2, new Value.Flag(true))))), warning -> {});

        assertThat(cli.line("", "play race --json").err())
                .contains("a newer version of its mode", "move " + file.path());
    }

    @Test
    void aModeThatKeepsNothingGetsNoFile() {
        assertThat(cli.line("end\n", "play zombie --plain --seed 1").out()).contains("Outcome: ");
        assertThat(home.resolve("progress")).doesNotExist();
    }

    @Test
    void theProfileLearnsWhoWasAPersonAndASeatMayGoUnranked() {
        cli.line("run\n", "play race --json --set goal=2 --set runners=3 --seat owl=human");

        assertThat(gamesInProfile()).isEqualTo(2);
        assertThat(scores()).map(score -> score.get("seat").getAsString()).containsExactly("hare");
    }

    @Test
    void aGameWithAddedContentIsRankedApartAndNamesIt() throws IOException {
        Path pack = new Jars()
                .withPack(
                        "",
                        "feeble",
                        "rpg",
                        "{\"type\": \"hero\", \"id\": \"myrto\", \"patch\": true, \"strength\": 1}")
                .at(home.resolve("feeble.zip"));
        Path recording = home.resolve("game.jsonl");
        String game = "rpg --seed 2 --set scenario=journey --set difficulty=hard --set party=myrto";
        for (String plugin : List.of("", " --plugin " + pack)) {
            cli.line("", "run " + game + plugin + " --bot brawler --record", recording);
            List<String> actions = Released.objects(recording).stream()
                    .skip(1)
                    .map(turn -> turn.get("action").getAsString())
                    .toList();
            cli.line(
                    String.join("\n", actions.subList(0, 3)),
                    "play " + game + plugin + " --json --brief --save run --overwrite");
            cli.line(String.join("\n", actions.subList(3, actions.size())), "resume run --json --brief");
        }

        assertThat(JsonParser.parseString(cli.ok("scores", "rpg", "--format", "json"))
                        .getAsJsonArray())
                .map(score -> score.getAsJsonObject().get("rank") + " "
                        + score.getAsJsonObject().get("plugins"))
                .containsExactlyInAnyOrder("1 []", "1 [\"feeble\"]");
        assertThat(cli.ok("scores", "rpg")).contains("PLUGINS", "feeble");
    }

    @Test
    void aScoresRecordingThatWasNeverWrittenIsWrittenWhenItsSaveIsOpened() throws IOException {
        cli.line("walk\nwalk\n", SHORT_RACE + "1 --save won");
        Path recording = Path.of(scores().get(0).get("recording").getAsString());
        List<String> turns = Files.readAllLines(recording).subList(1, 3);
        Files.delete(recording);
        Files.delete(home.resolve("saves/.turns/won"));

        cli.ok("resume", "won", "--json");

        assertThat(Files.readAllLines(recording)).hasSize(3).endsWith(turns.toArray(String[]::new));
        assertThat(gamesInProfile()).isOne();
    }

    @Test
    void aRecordingThatCannotBeWrittenIsReportedAndCostsNoScore() throws IOException {
        Files.createFile(Files.createDirectories(home.resolve("progress")).resolve("race"));

        Cli.Result failed = cli.line("run\n", SHORT_RACE + "1 --save kept");

        assertThat(failed.status()).isOne();
        assertThat(failed.err()).contains("The score has no recording yet.", "Opening the save 'kept' tries again.");
        assertThat(scores()).hasSize(1);
    }

    @Test
    void aSavedGameIsNotPlayedAgainForItsScoresRecording() throws IOException {
        cli.line("walk\n", SHORT_RACE + "1 --save won");
        Path kept = home.resolve("saves/.turns/won");
        Files.writeString(kept, Files.readString(kept).replace("is at 1", "WAS KEPT"));

        cli.line("run\n:undo\nwalk\n", "resume won --json");

        assertThat(Path.of(scores().get(0).get("recording").getAsString()))
                .content()
                .contains("WAS KEPT")
                .hasLineCount(3);
        assertThat(cli.ok("list", "recordings")).isEqualTo("There are none.\n");
        cli.ok("clean", "--yes");
        assertThat(kept).doesNotExist();
    }

    @Test
    void aRecordingThatBeginsInMidGameLeavesTheScoresOwnToGoOn() throws Exception {
        cli.line("walk\n", SHORT_RACE + "1 --save won");
        Path kept = home.resolve("saves/.turns/won");
        Files.writeString(kept, Files.readString(kept).replace("is at 1", "WAS KEPT"));
        try (Session fullScreen = Homes.matches(home, true).resume("won").joinAsEveryone()) {
            fullScreen.apply("walk");
        }

        assertThat(home.resolve("recordings/won.jsonl")).content().hasLineCount(2);
        assertThat(Path.of(scores().get(0).get("recording").getAsString()))
                .content()
                .contains("WAS KEPT")
                .hasLineCount(3);
    }
}
