package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.stoa.api.host.NewGame;
import dev.stoa.app.Cli;
import dev.stoa.app.SeatedModes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeatsTest {
    @TempDir
    Path home;

    private Cli cli;

    @BeforeEach
    void install() throws IOException {
        cli = SeatedModes.withRace(home);
    }

    @Test
    void botsMoveBeforeTheProtocolAnswers() {
        List<JsonObject> answers = cli.line(
                        "walk\n",
                        "play race --json --seed 1 --set runners=3 --seat hare=random --seat fox=human --seat owl=mcts:5")
                .objects();

        assertThat(answers).map(answer -> answer.get("turn").getAsInt()).containsExactly(1, 4);
        assertThat(answers).allMatch(answer -> answer.get("seat").getAsString().equals("fox"));
        assertThat(answers.get(1).getAsJsonArray("messages")).hasSize(3);
    }

    @Test
    void twoPeopleAreToldEachTurnOnce() {
        List<JsonObject> answers = cli.line("walk\nwalk\n", "play race --json --seed 1 --seat fox=human")
                .objects();

        assertThat(answers)
                .map(answer -> answer.get("seat").getAsString() + answer.get("messages"))
                .containsExactly("hare[]", "fox[\"Seat 0 is at 1.\"]", "hare[\"Seat 1 is at 1.\"]");
    }

    @Test
    void aBoardAndItsActionsReachTheProtocol() {
        JsonObject answer = cli.line("", "play race --json --seed 1").lastObject();

        assertThat(answer.get("actions").toString())
                .contains("\"enabled\":true,\"cell\":\"a1\"", "\"from\":\"a1\",\"cell\":\"b1\"");
        assertThat(answer.getAsJsonObject("view").get("body").toString())
                .startsWith("{\"type\":\"grid\",\"rows\":[\"@·\"],\"styles\":[[\"plain\",\"muted\"]]")
                .contains("{\"sign\":\"@\",\"name\":\"runner\",\"tint\":\"ground\",\"seat\":1}");
    }

    @Test
    void aResumedGameHasTheSameSeatsAndItsBotTheSameMoves() {
        String play = "play race --json --seed 3 --seat fox=random --set goal=99";
        JsonObject unbroken = cli.line("run\n".repeat(8), play).lastObject();

        cli.line("run\n".repeat(4), play + " --save half");

        assertThat(cli.line("run\n".repeat(4), "resume half --json").lastObject())
                .isEqualTo(unbroken);
    }

    @Test
    void playRunAndSimulateGiveOneGameForOneSeed() throws IOException {
        String seats = " race --seed 5 --seat hare=random --seat fox=mcts:3";
        Path recording = home.resolve("run.jsonl");

        JsonObject played = cli.line("", "play" + seats + " --json").lastObject();
        cli.line("", "run" + seats + " --record", recording);
        JsonObject cell = cli.line("", "simulate" + seats + " --runs 1 --format json")
                .lastObject()
                .getAsJsonArray("cells")
                .get(0)
                .getAsJsonObject();

        List<String> lines = Files.readAllLines(recording);
        assertThat(lines.get(0)).contains("\"players\":{\"hare\":\"random\",\"fox\":\"mcts:3\"}");
        assertThat(lines.get(2)).contains("\"seat\":\"fox\"");
        assertThat(lines.get(lines.size() - 1))
                .contains(played.get("fingerprint").toString());
        assertThat(cell.getAsJsonArray("seats")
                        .get(1)
                        .getAsJsonObject()
                        .get("payoff")
                        .getAsLong())
                .isEqualTo(played.getAsJsonObject("payoffs").get("fox").getAsLong());
        assertThat(played.get("seat").isJsonNull()).isTrue();
        assertThat(home.resolve("progress")).doesNotExist();
    }

    @Test
    void aTournamentReportsBySeatAndByBotOnAnyNumberOfThreads() {
        String line =
                "simulate race --seed 1 --runs 30 --vary seat.hare=mcts:20,random --vary seat.fox=mcts:20,random --format json --threads ";
        Cli.Result result = cli.line("", line + 1);
        JsonObject mixed = result.lastObject().getAsJsonArray("cells").get(1).getAsJsonObject();
        JsonObject hare = mixed.getAsJsonArray("seats").get(0).getAsJsonObject();
        JsonObject fox = mixed.getAsJsonArray("seats").get(1).getAsJsonObject();
        JsonObject search = result.lastObject().getAsJsonArray("bots").get(0).getAsJsonObject();

        assertThat(mixed.get("options")).hasToString("{\"seat.hare\":\"mcts:20\",\"seat.fox\":\"random\"}");
        assertThat(hare.get("wins")).isEqualTo(fox.get("losses"));
        assertThat(search.get("bot").getAsString()).isEqualTo("mcts:20");
        assertThat(Stream.of("wins", "draws", "losses")
                        .mapToInt(name -> search.get(name).getAsInt())
                        .sum())
                .isEqualTo(60);
        assertThat(search.get("wins").getAsInt()).isGreaterThan(45);
        assertThat(cli.line("", line + 3)).isEqualTo(result);
    }

    @Test
    void aCellWithoutASeatLeavesItsColumnsBlank() {
        List<String> rows = cli.line("", "simulate race --seed 1 --runs 2 --bot random --vary runners=2,3 --format csv")
                .out()
                .lines()
                .toList();

        assertThat(rows.get(0))
                .contains("seat.owl_bot,seat.owl_wins,seat.owl_draws,seat.owl_losses,seat.owl_payoff,")
                .endsWith("seat.owl_payoff_high,seat.owl_failed");
        assertThat(rows.get(1)).contains(",,,,,").endsWith(",,,");
        assertThat(rows)
                .map(row -> row.split(",", -1).length)
                .containsOnly(rows.get(0).split(",").length);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        play race --seat fax=human                   | has no seat 'fax'
        play race --seat fox=mtcs                    | has no bot 'mtcs'
        play race --seat fox                         | --seat takes NAME=VALUE
        play race --daily --seed 1                   | either --daily or --seed
        run race --seat fox=human                    | use 'stoa play'
        run zombie --bot mcts                        | has no bot 'mcts'
        simulate race --runs 1 --vary seat.owl=random | has no seat 'owl'
        scores rice                                  | There is no mode 'rice'
        """)
    void aWrongLineIsRefused(String line, String reason) {
        Cli.Result result = cli.line("", line);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(reason);
    }

    @Test
    void seatsAreListed() {
        assertThat(cli.ok("list", "seats", "--mode", "race", "--set", "runners=3"))
                .contains("owl");
        assertThat(cli.ok("list", "seats", "--mode", "race").lines())
                .containsExactly("MODE  ID    DEFAULT", "race  hare  human", "race  fox   mcts");
    }

    @Test
    void theDailySeedIsTheDateInUtc() {
        long before = NewGame.dailySeed(Instant.now());

        assertThat(cli.line("", "play race --json --daily")
                        .lastObject()
                        .get("seed")
                        .getAsLong())
                .isIn(before, NewGame.dailySeed(Instant.now()));
        assertThat(NewGame.dailySeed(Instant.parse("2027-01-31T23:59:59Z"))).isEqualTo(20270131);
    }
}
