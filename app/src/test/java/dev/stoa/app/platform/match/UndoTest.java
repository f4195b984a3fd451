package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.stoa.api.dice.Dice;
import dev.stoa.app.Cli;
import dev.stoa.app.SeatedModes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class UndoTest {
    @TempDir
    Path home;

    private Cli cli;

    @BeforeEach
    void install() throws IOException {
        cli = SeatedModes.withRace(home);
    }

    private static final String PLAY = "play race --json --seed 1 --seat fox=random --set goal=99";

    @Test
    void undoTakesBackThePersonsMoveTheReplyAndTheDice() {
        List<JsonObject> answers =
                cli.line("run\nrun\n:undo\nrun\n:undo\n:undo\n:undo\n", PLAY).objects();

        assertThat(answers).map(answer -> answer.get("turn").getAsInt()).containsExactly(0, 2, 4, 2, 4, 2, 0, 0);
        assertThat(answers.get(4)).isEqualTo(answers.get(2));
        assertThat(answers.get(6)).isEqualTo(answers.get(0));
        assertThat(answers.get(7).get("error").getAsString()).isEqualTo("There is no move to take back.");
    }

    @Test
    void anyMixOfMovesUndosHintsAndResumesRecordsOnlyTheMovesThatStand() throws IOException {
        Dice dice = Dice.seeded(13);
        Deque<String> standing = new ArrayDeque<>();
        Path mixed = home.resolve("mixed.jsonl");
        Path straight = home.resolve("straight.jsonl");
        cli.line("", PLAY + " --save mixed --record", mixed);
        for (int sitting = 0; sitting < 6; sitting++) {
            List<String> lines = Stream.generate(() -> dice.pick(List.of("walk", "run", "run", ":undo", ":undo")))
                    .limit(6)
                    .toList();
            lines.forEach(line -> {
                if (line.equals(":undo")) {
                    standing.pollLast();
                } else {
                    standing.add(line);
                }
            });
            assertThat(cli.line(":hint\n" + String.join("\n", lines), "resume mixed --json")
                            .err())
                    .isEmpty();
        }

        cli.line(String.join("\n", standing), PLAY + " --record", straight);

        assertThat(standing).isNotEmpty();
        assertThat(Files.readAllLines(mixed).stream().skip(1))
                .containsExactlyElementsOf(
                        Files.readAllLines(straight).stream().skip(1).toList());
        assertThat(cli.ok("replay", mixed, "--verify")).startsWith("Verified: all " + 2 * standing.size());
    }

    @Test
    void aHintNamesAMoveAndIsNoTurn() {
        List<JsonObject> answers =
                cli.line(":hint\n", "play race --json --seed 1").objects();

        assertThat(answers.get(1).remove("hint").getAsString()).isEqualTo("run");
        assertThat(answers.get(1)).isEqualTo(answers.get(0));
    }

    @Test
    void aModeThatAllowsNeitherSaysSo() {
        assertThat(cli.line("round\n:undo\n:hint\n", "play zombie --json --seed 1")
                        .objects()
                        .subList(2, 4))
                .map(answer -> answer.get("turn") + " " + answer.get("error").getAsString())
                .containsExactly("1 This game has no undo.", "1 This game has no hints.");
    }

    @Test
    void theLastMoveOfAFinishedGameCanBeTakenBack() {
        cli.line("walk\n", "play race --json --seed 1 --set goal=1 --save done");

        assertThat(cli.line(":undo\n", "resume done --json")
                        .lastObject()
                        .get("outcome")
                        .isJsonNull())
                .isTrue();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRecordingThatCannotBeRewoundRefusesUndo() {
        JsonObject answer =
                cli.line("walk\n:undo\n", "play race --json --record /dev/null").lastObject();

        assertThat(answer.get("error").getAsString()).contains("is no ordinary file");
        assertThat(answer.get("turn").getAsInt()).isEqualTo(2);
    }

    @Test
    void aPersonIsToldWhenAnotherTakesTheirMoveBack() {
        String told = "The last move of hare was taken back by fox.";

        assertThat(cli.line("walk\n:undo\n", "play race --json --seat fox=human")
                        .lastObject()
                        .get("messages"))
                .hasToString("[\"" + told + "\"]");
        assertThat(cli.line("walk\nundo\nwalk\n", "play race --plain --seat fox=human")
                        .out())
                .containsOnlyOnce(told);
    }

    @Test
    void aLongGameKeepsItsMovesThroughResumesAndIsOneFileBetweenThem() {
        String play = "play race --json --brief --seed 1 --set runners=1 --set goal=999";
        cli.line("walk\n".repeat(300), play + " --save long");
        assertThat(home.resolve("saves").toFile().list())
                .containsExactlyInAnyOrder(".locks", ".turns", "long.json", "long.json.bak");

        assertThat(cli.line("walk\n:undo\n:undo\n", "resume long --json")
                        .lastObject()
                        .get("fingerprint"))
                .isEqualTo(cli.line("walk\n".repeat(299), play).lastObject().get("fingerprint"));
    }
}
