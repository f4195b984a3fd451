package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mode.WiredMode;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The headline win rates on a small fixed sample. The full tables are in docs/balance.md. */
@Tag("slow")
class BalanceTest {
    private static final int RUNS = 100;
    private static final Content BASE = Shipped.load().content();

    @ParameterizedTest
    @CsvSource({
        "tactician, easy,   choose,                     91, 100",
        "tactician, normal, choose,                     60,  85",
        "tactician, hard,   choose,                     15,  45",
        "tactician, normal, sorcerer+sorcerer+sorcerer, 40,  90",
        "tactician, normal, paladin,                    21, 100",
        "brawler,   normal, choose,                      0,  24"
    })
    void winRatesMeetTheirTargets(String bot, String difficulty, String party, long least, long most) {
        WiredMode mode = Shipped.wire(BASE, "difficulty", difficulty, "party", party);
        List<Game> games = LongStream.range(0, RUNS)
                .mapToObj(seed -> Shipped.play(mode, bot, seed))
                .toList();

        assertThat(games).allMatch(game -> game.outcome().isPresent());
        assertThat(games.stream().filter(Shipped::won).count()).isBetween(least, most);
        assertThat(games.stream().filter(Shipped::won).mapToLong(game -> Shipped.metric(game, "fights")))
                .allMatch(fights -> fights >= 25 && fights <= 40);
    }

    @Test
    void everyPerkIsSometimesTakenAndSometimesPassedOver() {
        WiredMode mode = Shipped.wire(BASE);
        Bot bot = mode.bots().named("tactician").orElseThrow();
        Set<String> taken = new TreeSet<>();
        Set<String> passed = new TreeSet<>();
        for (int seed = 0; seed < 30; seed++) {
            Game game = mode.start(seed);
            while (game.outcome().isEmpty()) {
                String action = bot.choose(game, Dice.seeded(0));
                if (action.startsWith("perk:")) {
                    game.actions().forEach(offer -> (offer.id().equals(action) ? taken : passed).add(offer.id()));
                }
                game.apply(action, Log.silent());
            }
        }

        assertThat(taken).isEqualTo(passed).hasSize(15);
    }
}
