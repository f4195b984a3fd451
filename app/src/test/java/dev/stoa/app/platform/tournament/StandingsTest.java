package dev.stoa.app.platform.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.Seat;
import dev.stoa.app.platform.game.BotFailure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingsTest {
    private static final double POINTS_A_LOGIT = 400 / Math.log(10);

    /** A bot's payoff is its strength plus Gumbel noise, which gives just the odds of the Elo scale. */
    private static long payoff(double rating, double luck) {
        return Math.round(1e6 * (rating / POINTS_A_LOGIT + luck));
    }

    private static double luck(Random random) {
        return -Math.log(-Math.log(random.nextDouble()));
    }

    /** If {@code openingDecides}, a bot has the same luck in every order of a table, so those games are copies of each other. */
    private static Standings play(List<String> bots, int seats, int games, boolean openingDecides, Random random) {
        Standings standings = new Standings(bots);
        Map<List<Object>, Double> lucks = new HashMap<>();
        for (Fixture fixture : Schedule.draw(bots, seats, games)) {
            List<Long> payoffs = fixture.bots().stream()
                    .map(bot -> payoff(
                            Double.parseDouble(bot),
                            openingDecides
                                    ? lucks.computeIfAbsent(List.of(fixture.group(), bot), any -> luck(random))
                                    : luck(random)))
                    .toList();
            standings.add(new PlayedGame(fixture, payoffs, List.of(), Optional.empty()));
        }
        standings.finish(true);
        return standings;
    }

    @ParameterizedTest
    @CsvSource({
        "2, 2, 40, false",
        "5, 2, 20, false",
        "5, 2, 20, true",
        "20, 2, 2, false",
        "20, 2, 2, true",
        "6, 3, 18, false",
        "6, 3, 18, true",
        "8, 4, 12, false",
        "2, 4, 40, false",
        "3, 4, 24, true",
        "3, 2, 6, true",
        "5, 1, 20, false"
    })
    void theIntervalsCoverAKnownStrengthNineteenTimesInTwenty(int count, int seats, int games, boolean openingDecides) {
        Random random = new Random(1);
        List<String> bots = IntStream.range(0, count)
                .mapToObj(bot -> Double.toString(1400 + 200.0 * bot / (count - 1)))
                .toList();

        double covered = IntStream.range(0, 1500 / count)
                .mapToObj(trial -> play(bots, seats, games, openingDecides, random))
                .flatMap(standings -> standings.rows().stream())
                .mapToInt(row -> row.rating().low() <= Double.parseDouble(row.bot())
                                && Double.parseDouble(row.bot()) <= row.rating().high()
                        ? 1
                        : 0)
                .average()
                .orElseThrow();
        assertThat(covered).isBetween(0.92, 0.98);
    }

    @Test
    void aForfeitLosesWhateverThePayoffsAndAFailureOfTheModeCountsForNobody() {
        List<String> bots = List.of("ann", "bob");
        List<Fixture> fixtures = Schedule.draw(bots, 2, 2);
        BotFailure forfeit =
                new BotFailure(List.of(new Seat("one", "ann"), new Seat("two", "bob")), 0, "threw", false, null);
        Standings standings = new Standings(bots);

        standings.add(new PlayedGame(fixtures.get(0), List.of(9L, 1L), List.of(forfeit), Optional.empty()));
        standings.add(new PlayedGame(fixtures.get(1), List.of(0L, 5L), List.of(), Optional.of("It threw.")));
        standings.finish(true);

        assertThat(standings.rows())
                .map(row -> List.<Object>of(
                        row.bot(),
                        row.tally().wins(),
                        row.tally().losses(),
                        row.tally().failed()))
                .containsExactly(List.of("bob", 1L, 0L, 0L), List.of("ann", 0L, 1L, 1L));
    }
}
