package dev.stoa.app.platform.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.Message;
import dev.stoa.api.host.Session;
import dev.stoa.api.host.StoredGame;
import dev.stoa.app.Cli;
import dev.stoa.app.Homes;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    @TempDir
    Path home;

    private Cli cli;
    private Path file;

    @BeforeEach
    void recordAGame() {
        cli = new Cli(home);
        file = home.resolve("game.jsonl");
        cli.line("", "run zombie --seed 999 --set size=6 --set dice=glibc --record", file);
    }

    private void editLine(int number, UnaryOperator<String> change) throws IOException {
        List<String> lines = Files.readAllLines(file);
        lines.set(number - 1, change.apply(lines.get(number - 1)));
        Files.write(file, lines);
    }

    @Test
    void anUntouchedRecordingVerifies() {
        assertThat(cli.ok("replay", file, "--verify")).isEqualTo("Verified: all 15 turns match.\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "fingerprint":"  | "fingerprint":"0   | the fingerprint is
        "round"          | "nap"              | There is no action 'nap' now
        After round      | Before round       | its messages are now
        """)
    void theFirstTurnThatDiffersIsNamed(String was, String now, String how) throws IOException {
        editLine(5, line -> line.replace(was, now));
        editLine(9, line -> line.replace(was, now));
        Cli.Result result = cli.stoa("replay", file, "--verify");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .startsWith("stoa: The recording differs at turn 4 (")
                .contains(how);
    }

    @Test
    void theMessagesCanBeReadWhenTheRulesHaveChanged() throws IOException {
        String before = cli.ok("replay", file);
        editLine(1, header -> header.replace("\"damage\":10", "\"damage\":11"));
        assertThat(cli.stoa("replay", file).out())
                .isEqualTo(before)
                .contains("After round 15")
                .endsWith("Outcome: bad\n");
    }

    @Test
    void aRecordingOfAMissingModeCanStillBeWatched() throws Exception {
        editLine(1, header -> header.replace("\"mode\":\"zombie\"", "\"mode\":\"gone\""));
        try (Session session = RecordedGame.watch(
                new RecordingPlayer(new Installation(new StoaHome(home), List.of(), warning -> {}), file),
                Homes.matches(home, false))) {
            assertThat(session.takeNotices()).singleElement().asString().contains("needs the mode 'gone'");
            while (session.outcome().isEmpty()) {
                session.apply(session.scene().autoAction().orElseThrow());
            }
            assertThat(session.outcome().orElseThrow().result()).isEqualTo("bad");
            assertThat(session.recentMessages())
                    .last()
                    .extracting(Message::text)
                    .asString()
                    .startsWith("After round 15");
        }
    }

    @Test
    void aRecordingThatIsCutOffVerifiesAsFarAsItGoes() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 20));
        assertThat(cli.stoa("replay", file, "--verify"))
                .isEqualTo(new Cli.Result(
                        0, "Verified: all 14 turns match.\n", "stoa: The recording is cut off after turn 14.\n"));
    }

    @Test
    void aBadLineInTheMiddleIsDamage() throws IOException {
        editLine(4, line -> "{oops");
        assertThat(cli.stoa("replay", file, "--verify"))
                .isEqualTo(new Cli.Result(
                        1, "", "stoa: Turn 3 cannot be read. " + file + " is damaged: line 4 is not JSON.\n"));
    }

    @Test
    void aTurnThatDiffersIsNamedBeforeDamageInTheNext() throws IOException {
        editLine(3, line -> line.replace("After", "Before"));
        editLine(4, line -> "{oops");
        assertThat(cli.stoa("replay", file, "--verify").err()).startsWith("stoa: The recording differs at turn 2 ");
    }

    @Test
    void watchingARecordingThatDiffersEndsWithStatusOne() throws IOException {
        assertThat(cli.stoa("replay", file, "--plain").status()).isZero();
        editLine(3, line -> line.replace("After", "Before"));
        assertThat(cli.stoa("replay", file, "--plain").status()).isEqualTo(1);
    }

    @Test
    void aListedRecordingIsFoundByItsName() throws IOException {
        Files.move(file, Files.createDirectory(home.resolve("recordings")).resolve("zombie-1.jsonl"));
        assertThat(cli.ok("replay", "zombie-1", "--verify")).isEqualTo("Verified: all 15 turns match.\n");
    }

    @Test
    void controlCharactersNeverReachTheTerminal() throws IOException {
        editLine(2, line -> line.replace("After", "\\u001b[2J"));
        assertThat(cli.stoa("replay", file).out()).contains("?[2J").doesNotContain("\033");
    }

    @Test
    void recordingNeverReplacesAnotherKindOfFile() throws IOException {
        Path essay = Files.writeString(home.resolve("essay.txt"), "My essay.");
        assertThat(cli.line("", "run zombie --seed 1 --record", essay).status()).isEqualTo(1);
        assertThat(essay).hasContent("My essay.");
    }

    @Test
    void aCopyOfASaveLeavesTheOriginalsRecordingAlone() throws IOException {
        cli.line("round\n", "play zombie --json --seed 1 --save game --record", file);
        Files.copy(home.resolve("saves/game.json"), home.resolve("saves/copy.json"));
        cli.line("round\nround\n", "resume game --json");
        cli.line("", "resume copy --json");
        assertThat(cli.ok("replay", file, "--verify")).isEqualTo("Verified: all 3 turns match.\n");
    }

    @Test
    void aGameThatWasNotRecordedIsRecordedFromWhereItResumes() throws StoreException {
        cli.line("round\nround\n", "play zombie --json --seed 1 --save game");
        try (Session session = Homes.matches(home, true).resume("game").joinAsEveryone()) {
            session.apply("round");
        }
        assertThat(new StoaHome(home).recordings().list())
                .map(StoredGame::summary)
                .singleElement()
                .asString()
                .startsWith("Seed 1, from turn 2, size=");
        assertThat(cli.stoa("replay", home.resolve("recordings/game.jsonl"), "--verify")
                        .status())
                .isZero();
    }

    @Test
    void theGameIsStillShownWhereOnlyWordsDiffer() throws IOException {
        editLine(3, line -> line.replace("After", "Before"));
        assertThat(cli.stoa("replay", file, "--plain").out())
                .contains("round 15")
                .doesNotContain("The log goes on with the recorded messages");
    }
}
