package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.google.gson.JsonObject;
import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.value.Value;
import dev.stoa.app.Cli;
import dev.stoa.app.SeatedModes;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.data.store.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsTest {
    @TempDir
    Path home;

    private Cli cli;

    @BeforeEach
    void install() throws IOException {
        cli = SeatedModes.withBulls(home);
    }

    @Test
    void eachObjectHoldsOnlyWhatItsSeatMaySee() {
        Cli.Result result = cli.line(
                "hide:1234\nhide:5678\nguess:9012\n:hint\nguess:9013\n",
                "play bulls --json --seat second=human --save two");

        assertThat(result.err()).isEmpty();
        assertThat(result.objects()).hasSize(6).allSatisfy(answer -> {
            answer.remove("hint");
            assertThat(answer.toString())
                    .doesNotContain(answer.get("seat").getAsString().equals("first") ? "5678" : "1234")
                    .contains("\"fingerprint\":null,\"seed\":null");
        });
        assertThat(result.objects().get(2).get("messages"))
                .hasToString("[\"Your code is 1234.\",\"First has hidden a code.\",\"Second has hidden a code.\"]");
        assertThat(cli.ok("list", "saves")).doesNotContain("1234", "5678");
    }

    @Test
    void theEndGivesTheSeedWhichWasTooLongToGuess() {
        List<Long> seeds = Stream.generate(() -> cli.line(
                                "hide:1234\nhide:5678\nguess:5678\nguess:1234\n",
                                "play bulls --json --seat second=human")
                        .lastObject())
                .limit(3)
                .map(end -> end.get("seed").getAsLong())
                .toList();

        assertThat(seeds).anyMatch(seed -> seed > 1L << 40);
    }

    @Test
    void aResumedGameKeepsEachSeatsMessagesToItself() {
        cli.line("hide:1234\nhide:5678\n", "play bulls --json --seat second=human --save two");

        String[] turns =
                cli.line("\nlog\n9012\n\nlog\n", "resume two --plain").out().split("Pass the keyboard to ");

        assertThat(turns[0]).doesNotContain("seed", "1234", "5678");
        assertThat(turns[1]).startsWith("first").contains("Your code is 1234.").doesNotContain("5678");
        assertThat(turns[2]).startsWith("second").contains("Your code is 5678.").doesNotContain("1234");
    }

    @Test
    void aBotsDiceDoNotTellTheGamesSeed() {
        List<Value> states = new ArrayList<>();
        Bot curious = (game, dice) -> {
            states.add(dice.state());
            return "any";
        };
        GameMode mode = mock(GameMode.class);
        when(mode.info()).thenReturn(ModeInfo.of("hidden", "Hidden", "").with(Feature.SECRETS));
        when(mode.module()).thenReturn(binder -> {
            binder.bind(Rules.class).toInstance(mock(Rules.class));
            binder.bind(Bots.class).toInstance(Bots.of("curious", curious));
        });
        Lineup lineup = Lineup.ofDefaultBots(ConfiguredMode.of(mode, Content.of(), Map.of()));

        new BotRunner(lineup, 7).playOut(mock(Game.class), 1);

        assertThat(states)
                .containsExactly(Dice.seeded(Long.parseUnsignedLong(Digest.of(new Value.Whole(7)), 16))
                        .state());
    }

    @Test
    void aRecordingTellsAllAndSaysToWhom() {
        Path recording = home.resolve("game.jsonl");
        cli.line("hide:1234\n", "play bulls --json --record", recording);

        assertThat(cli.ok("replay", recording))
                .startsWith("(to first) Your code is 1234.")
                .contains("(to second) Your code is ");
        assertThat(cli.ok("replay", recording, "--verify")).startsWith("Verified: all 2 turns");
    }

    @Test
    void aRefusedTextIsNoTurn() {
        JsonObject answer = cli.line("hide:1123\n", "play bulls --json").lastObject();

        assertThat(answer.get("error").getAsString()).isEqualTo("The four digits must all differ.");
        assertThat(answer.get("turn").getAsInt()).isZero();
        assertThat(answer.get("actions").toString())
                .contains("\"input\":{\"prompt\":\"Type four different digits to hide.\",\"maxLength\":4}")
                .doesNotContain("0123");
    }

    @Test
    void whatASeatHadYetToReadOutlastsASave() {
        cli.line("hide:1234\n", "play bulls --json --seat second=human --save two");

        assertThat(cli.line("hide:5678\n", "resume two --json")
                        .lastObject()
                        .get("messages")
                        .toString())
                .contains("Your code is 1234.")
                .doesNotContain("5678");
    }

    @Test
    void theListOfRecordingsDoesNotTellTheSeed() throws IOException {
        Files.createDirectories(home.resolve("recordings"));
        cli.line("", "play bulls --json --seed 987654 --record", home.resolve("recordings/game.jsonl"));

        assertThat(cli.ok("list", "recordings")).contains("Seed hidden").doesNotContain("987654");
    }
}
