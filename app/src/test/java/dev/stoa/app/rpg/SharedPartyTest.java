package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.stoa.api.content.Content;
import dev.stoa.api.game.Game;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.app.Cli;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedPartyTest {
    private static final Content CONTENT = Shipped.load().content();

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "journey, 2, tactician",
        "journey, 3, by-the-book",
        "campaign, 3, tactician",
        "campaign, 2, by-the-book",
        "vanguard, 3, tactician"
    })
    void botsInEverySeatPlayToTheEnd(String scenario, String players, String bot) {
        WiredMode mode = Shipped.wire(CONTENT, "scenario", scenario, "players", players, "difficulty", "easy");
        List<Game> games = LongStream.range(0, 6)
                .mapToObj(seed -> Shipped.play(mode, bot, seed))
                .toList();

        assertThat(games).allMatch(game -> game.outcome().isPresent()).anyMatch(Shipped::won);
    }

    @Test
    void aBotPicksItsOwnHeroAndShopsWithinItsShare() {
        JsonObject answer = new Cli(home)
                .line(
                        "pick:thaleia\nstart\npass\n",
                        "play rpg --json --brief --seed 7 --set scenario=journey --set players=2")
                .lastObject();

        assertThat(answer.get("seat").getAsString()).isEqualTo("first");
        assertThat(answer.get("messages").toString())
                .contains("Myrto buys", "Second is done.")
                .doesNotContain("asks");
        assertThat(answer.getAsJsonObject("metrics").get("money").getAsLong()).isGreaterThanOrEqualTo(800);
    }

    @Test
    void onePlayerIsStoredAsBeforeThereWasAnOption() {
        assertThat(Shipped.wire(CONTENT, "players", "1").options().toStore())
                .containsOnlyKeys("scenario", "difficulty", "party", "width", "height", "tier", "relics");
        assertThat(Shipped.wire(CONTENT, "players", "2").options().toStore()).containsEntry("players", "2");
    }

    @Test
    void thePlainSetupKeepsItsNumbers() {
        assertThat(new Cli(home).line("2\n", "--plain").out().lines())
                .containsSubsequence(
                        "4. Party: Choose", "5. Seed: Random", "6. Odds for these settings", "7. Players: 1");
    }
}
