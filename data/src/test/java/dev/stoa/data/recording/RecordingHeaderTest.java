package dev.stoa.data.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class RecordingHeaderTest {
    record State(int round) {}

    private static String summaryAt(long turn) {
        GameOrigin origin = new GameOrigin(
                "ring",
                List.of(),
                Map.of(),
                1,
                new TreeMap<>(Map.of("mix", "", "rounds", "100", "size", "30")),
                Map.of(),
                Profile.EMPTY,
                Map.of());
        GamePosition position = new GamePosition(turn, Snapshot.of(1, new State(0)), new Value.Whole(0));
        return RecordingHeader.of(origin, position, Optional.empty()).summary();
    }

    @Test
    void theSummaryGivesTheSeedAndTheOptionsThatHaveAValue() {
        assertThat(summaryAt(0)).isEqualTo("Seed 1, rounds=100, size=30");
        assertThat(summaryAt(2)).isEqualTo("Seed 1, from turn 2, rounds=100, size=30");
    }
}
