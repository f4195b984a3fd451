package dev.stoa.app.platform.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.stoa.app.Cli;
import dev.stoa.app.SeatedModes;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonProtocolTest {
    @TempDir
    Path home;

    private Cli.Result play(String input) {
        return new Cli(home).line(input, "play zombie --json --seed 999 --set size=2 --set dice=glibc");
    }

    @Test
    void itAnswersAtTheStartAndAfterEachLine() {
        Cli.Result result = play("round\r\nround");
        assertThat(result.status()).isZero();
        assertThat(result.objects())
                .map(answer -> answer.get("turn").getAsInt())
                .containsExactly(0, 1, 2);
        assertThat(result.lastObject().keySet())
                .contains("messages", "view", "actions", "outcome", "metrics", "fingerprint");
        assertThat(result.lastObject().get("actions"))
                .hasToString("[{\"id\":\"round\",\"label\":\"Play a round\",\"enabled\":true}]");
        assertThat(result.lastObject().get("outcome").isJsonNull()).isTrue();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aLineThatCannotBeAppliedChangesNothing() {
        List<JsonObject> answers =
                play("round\nrund\n\n" + "x".repeat(100_000) + "\n").objects();
        JsonObject expected = answers.get(1).deepCopy();
        expected.add("messages", new JsonArray());
        assertThat(answers.subList(2, 5))
                .map(answer -> answer.remove("error").getAsString())
                .containsExactly(
                        "There is no action 'rund' now; did you mean 'round'?",
                        "There is no action '' now; choose from round.",
                        "A line may have 4096 characters at the most.");
        assertThat(answers.subList(2, 5)).containsOnly(expected);
    }

    @Test
    void aFinishedGameHasItsResultAndNoActions() {
        JsonObject last = play("round\n".repeat(11)).lastObject();
        assertThat(last.get("outcome").getAsString()).isEqualTo("bad");
        assertThat(last.getAsJsonArray("actions")).isEmpty();
        assertThat(last.get("error").getAsString()).isEqualTo("The game is over.");
    }

    @Test
    void aBriefAnswerLacksOnlyTheView() {
        List<JsonObject> full = play("round\nnap\n").objects();
        full.forEach(answer -> answer.remove("view"));

        assertThat(new Cli(home)
                        .line("round\nnap\n", "play zombie --json --brief --seed 999 --set size=2 --set dice=glibc")
                        .objects())
                .isEqualTo(full);
        assertThat(new Cli(home).stoa("play", "zombie", "--brief").err()).contains("--brief goes with --json.");
    }

    @Test
    void aBriefGameIsNeverAskedForItsView() throws IOException {
        Path jar = Jars.mode(home, "toss", "view", "if (true) throw new IllegalStateException();")
                .at(home.resolve("toss.jar"));

        Cli.Result result = new Cli(home).line("toss\n", "play toss --json --brief --seed 1 --plugin", jar);

        assertThat(result.err()).isEmpty();
        assertThat(result.lastObject().get("outcome").getAsString()).isEqualTo("done");
    }

    @Test
    void anotherGameIsLikeANewProcessAndLeavesNoFile() {
        List<JsonObject> answers = play("round\n:new 999\n:new\n:new soon\n").objects();

        assertThat(answers.get(2)).isEqualTo(answers.get(0));
        assertThat(answers.get(3).get("seed").getAsLong()).isEqualTo(1000);
        assertThat(answers.get(4).get("error").getAsString()).contains("not 'soon'");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aSavedGameStaysAsItWasWhenAnotherBegins() {
        Cli cli = new Cli(home);
        JsonObject saved = cli.line("round\n:new\nround\nround\n", "play zombie --json --seed 1 --save kept")
                .objects()
                .get(1);

        assertThat(cli.line("", "resume kept --json").lastObject().get("fingerprint"))
                .isEqualTo(saved.get("fingerprint"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rpg", "zombie", "outbreak", "factions"})
    void everyBuiltInModeHasAnObservation(String mode) {
        assertThat(new Cli(home)
                        .line("", "play " + mode + " --json --brief --seed 1")
                        .lastObject()
                        .getAsJsonObject("observation")
                        .size())
                .isPositive();
    }

    @Test
    void inAnotherGameAMoveCanBeTakenBack() throws IOException {
        List<JsonObject> answers = SeatedModes.withRace(home)
                .line(":new 1\nrun\nwalk\n:undo\n", "play race --json --brief --seed 1 --seat fox=random")
                .objects();

        assertThat(answers.get(4).get("fingerprint")).isEqualTo(answers.get(2).get("fingerprint"));
    }
}
