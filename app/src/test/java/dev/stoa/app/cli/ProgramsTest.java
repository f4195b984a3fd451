package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.stoa.app.Cli;
import dev.stoa.app.SeatedModes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs as bots, here shell scripts, at the race. */
class ProgramsTest {
    private static final String RUNNER =
            "while read -r line; do case $line in *'\"outcome\":null'*) echo run;; esac; done";

    @TempDir
    Path home;

    private String program(String script) throws IOException {
        return "bot=sh '" + Files.writeString(home.resolve("bot.sh"), "cd '" + home + "'; echo $$ >>started\n" + script)
                + "'";
    }

    private Cli.Result run(String script) throws IOException {
        return SeatedModes.withRace(home)
                .line("", "run race --seed 1 --bot random --seat fox=bot --move-time 300 --program", program(script));
    }

    private List<JsonObject> heard() throws IOException {
        return new Cli.Result(0, Files.readString(home.resolve("heard")), "").objects();
    }

    @AfterEach
    void noProcessIsLeft() throws IOException {
        if (Files.exists(home.resolve("started"))) {
            assertThat(Files.readAllLines(home.resolve("started")))
                    .noneMatch(id -> ProcessHandle.of(Long.parseLong(id)).isPresent());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        read -r line; echo fly; sleep 60          | answered 'fly' at turn 2, which is refused
        read -r line; echo broken >&2; exit 3     | exited with status 3; the last line on its stderr is 'broken'
        while :; do printf xxxxxxxxxx; done       | printed more than 4096 bytes with no end of line: 'xxx
        read -r line; sleep 3 & exit 4 | exited with status 4
        read -r line; exec >&-; sleep 60          | closed its output
        read -r line; exec <&-; echo run; sleep 60 | closed its input
        read -r line; echo run; printf ru; sleep 60 | did not answer within 300 ms, after printing 'ru' with no end of line
        """)
    void aProgramThatMisbehavesIsNamedAndQuoted(String script, String what) throws IOException {
        Cli.Result result = run(script);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("The bot 'bot' in the seat fox " + what);
    }

    @Test
    void aProgramThatAnswersWithoutReadingIsStoppedOnceItsInputIsFull() throws IOException {
        Cli.Result result = SeatedModes.withRace(home)
                .line(
                        "",
                        "run race --seed 1 --set goal=1000 --bot bot --move-time 300 --program",
                        program("exec yes walk"));

        assertThat(result.err()).contains("does not read its input");
    }

    @Test
    void aMissingProgramIsRefusedBeforeTheGame() throws IOException {
        Cli.Result result =
                SeatedModes.withRace(home).line("", "run race --seed 1 --bot bot --program bot=./no-such-bot");

        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("The program 'bot' cannot be started: './no-such-bot': No such file");
    }

    @Test
    void anAnswerMayHaveAByteOrderMarkSpacesAndACarriageReturn() throws IOException {
        assertThat(run(RUNNER.replace("echo run", "printf '\\357\\273\\277run \\r\\n'"))
                        .out())
                .startsWith("Outcome: over")
                .isEqualTo(run(RUNNER).out());
    }

    @Test
    void oneProcessPlaysGameAfterGameAndHearsEachEnd() throws IOException {
        Cli.Result result = SeatedModes.withRace(home)
                .line(
                        "",
                        "simulate race --seed 1 --runs 5 --threads 1 --bot random --seat fox=bot --program",
                        program("echo thinking >&2; tee heard | " + RUNNER));

        assertThat(result.status()).isZero();
        assertThat(home.resolve("started")).content().hasLineCount(1);
        assertThat(heard())
                .allMatch(turn -> turn.get("seat").getAsString().equals("fox") && !turn.has("view"))
                .filteredOn(turn -> turn.has("payoffs"))
                .hasSize(5);
        assertThat(home.resolve("logs/bot.log")).hasContent("thinking");
    }

    @Test
    void aProgramThatExitsAfterEachGameIsStartedAgain() throws IOException {
        Cli.Result result = SeatedModes.withRace(home)
                .line(
                        "",
                        "simulate race --seed 1 --runs 3 --threads 1 --bot random --seat fox=bot --program",
                        program(RUNNER.replace("esac", "*) exit;; esac")));

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(home.resolve("started")).content().hasLineCount(3);
    }

    @Test
    void withSecretsAProgramLearnsNeitherTheSeedNorTheOthersCode() throws IOException {
        String script =
                "tee heard | while read -r line; do case $line in *'\"id\":\"hide\"'*) echo hide:1234;; *'\"outcome\":null'*) echo guess:5678;; esac; done";

        Cli.Result result = SeatedModes.withBulls(home)
                .line(
                        "hide:9087\nguess:4321\n",
                        "play bulls --json --seed 77 --seat second=bot --program",
                        program(script));

        assertThat(result.lastObject().get("turn").getAsInt()).as(result.err()).isEqualTo(4);
        assertThat(heard())
                .hasSize(3)
                .allMatch(turn ->
                        turn.get("seed").isJsonNull() && turn.get("fingerprint").isJsonNull());
        assertThat(home.resolve("heard")).content().contains("4321").doesNotContain("9087");
    }
}
