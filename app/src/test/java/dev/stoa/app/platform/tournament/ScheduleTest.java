package dev.stoa.app.platform.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
    private static List<String> bots(int count) {
        return IntStream.range(0, count).mapToObj(bot -> "bot" + bot).toList();
    }

    @Test
    void eachPairPlaysEachSeedFromBothSeats() {
        List<Fixture> fixtures = Schedule.draw(bots(5), 2, 6);

        assertThat(fixtures)
                .hasSize(60)
                .map(fixture -> List.of(fixture.round(), fixture.bots()))
                .doesNotHaveDuplicates();
        assertThat(fixtures).map(Fixture::round).containsOnly(0, 1, 2).isSorted();
    }

    @ParameterizedTest
    @CsvSource({"2, 3", "3, 3", "7, 3", "10, 3", "3, 4", "9, 4", "40, 4"})
    void atLargerTablesSeatsAndMeetingsEvenOut(int count, int seats) {
        List<Fixture> fixtures = Schedule.draw(bots(count), seats, 24);
        Map<List<Object>, Integer> seated = new HashMap<>();
        Map<List<String>, Integer> met = new HashMap<>();
        for (Fixture fixture : fixtures) {
            for (int seat = 0; seat < seats; seat++) {
                seated.merge(List.of(seat, fixture.bots().get(seat)), 1, Integer::sum);
            }
            for (String bot : Set.copyOf(fixture.bots())) {
                fixture.bots().stream()
                        .distinct()
                        .filter(other -> !other.equals(bot))
                        .forEach(other -> met.merge(List.of(bot, other), 1, Integer::sum));
            }
        }

        assertThat(seated).hasSize(count * seats);
        assertThat(Set.copyOf(seated.values())).hasSize(1);
        assertThat(met.values()).hasSize(count * (count - 1)).allSatisfy(meetings -> assertThat(meetings)
                .isBetween(16, 32));
    }

    @Test
    void inAGameForOneAllPlayTheSameSeeds() {
        assertThat(Schedule.draw(bots(2), 1, 2))
                .map(fixture -> fixture.bots().get(0) + "@" + fixture.round())
                .containsExactly("bot0@0", "bot1@0", "bot0@1", "bot1@1");
    }

    @Test
    void tooManyGamesAreRefused() {
        assertThatThrownBy(() -> Schedule.draw(bots(200), 2, 1_000_000))
                .hasMessageContaining("1000000 games at the most");
    }
}
