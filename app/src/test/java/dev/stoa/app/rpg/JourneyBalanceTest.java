package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mode.WiredMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The journey's headline figures on a small fixed sample. The full tables are in docs/balance.md. */
@Tag("slow")
class JourneyBalanceTest {
    private static final int RUNS = 100;
    private static final Content BASE = Shipped.load().content();

    @ParameterizedTest
    @CsvSource({
        "tactician, journey, easy, choose, 91, 100",
        "tactician, journey, normal, choose, 55, 80",
        "tactician, journey, hard, choose, 15, 45",
        "tactician, journey, normal, sorcerer+sorcerer+sorcerer, 35, 90",
        "tactician, journey, normal, sorcerer, 16, 100",
        "by-the-book, journey, normal, choose, 5, 25",
        "by-the-book, campaign, normal, choose, 36, 100"
    })
    void winRatesMeetTheirTargets(String bot, String scenario, String difficulty, String party, long least, long most) {
        WiredMode mode = Shipped.wire(BASE, "scenario", scenario, "difficulty", difficulty, "party", party);

        List<Game> games = LongStream.range(0, RUNS)
                .mapToObj(seed -> Shipped.play(mode, bot, seed))
                .toList();

        assertThat(games).allMatch(game -> game.outcome().isPresent());
        assertThat(games.stream().filter(Shipped::won).count()).isBetween(least, most);
    }

    /** With {@code -Druns=1000} it prints the figures of the docs. */
    @Test
    void runsDifferAndEveryRelicIsSometimesTakenAndSometimesPassedOver() {
        WiredMode mode = Shipped.wire(BASE, "scenario", "journey");
        Bot bot = mode.bot("tactician");
        Set<String> passed = new TreeSet<>();
        List<Set<String>> builds = new ArrayList<>();
        List<Game> games = LongStream.rangeClosed(1, Integer.getInteger("runs", 3 * RUNS))
                .mapToObj(mode::start)
                .toList();
        for (Game game : games) {
            Set<String> build = new TreeSet<>();
            while (game.outcome().isEmpty()) {
                String action = bot.choose(game, Dice.seeded(0));
                if (action.startsWith("relic:")) {
                    game.actions().stream()
                            .map(Action::id)
                            .filter(id -> id.startsWith("relic:"))
                            .forEach(id -> (id.equals(action) ? build : passed).add(id));
                }
                game.apply(action, Log.silent());
            }
            builds.add(build);
        }
        double shared = IntStream.range(1, builds.size())
                .mapToDouble(run -> (double) builds.get(run).stream()
                                .filter(builds.get(run - 1)::contains)
                                .count()
                        / builds.get(run).size())
                .average()
                .orElseThrow();
        double fights = games.stream()
                .filter(Shipped::won)
                .mapToLong(game -> Shipped.metric(game, "fights"))
                .average()
                .orElseThrow();
        double visited = games.stream()
                .mapToDouble(game -> (double) Shipped.metric(game, "visited") / Shipped.metric(game, "sites"))
                .average()
                .orElseThrow();
        System.out.printf("Relics shared %.3f, fights of a win %.1f, sites visited %.3f%n", shared, fights, visited);

        assertThat(builds.stream().flatMap(Set::stream).distinct())
                .containsExactlyInAnyOrderElementsOf(passed)
                .hasSizeGreaterThanOrEqualTo(44);
        assertThat(shared).isLessThan(1 / 3.0);
        assertThat(fights).isBetween(25.0, 35.0);
        assertThat(visited).isBetween(0.55, 0.80);
    }
}
