package dev.stoa.api.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.game.Snapshot;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ArrayFieldsTest {
    record WithArrays(
            int[] hand,
            long[] bits,
            int[][] board,
            List<boolean[]> seen,
            Optional<String[]> names,
            Map<String, long[]> scores,
            byte[][] packed) {}

    record WithLists(
            List<Integer> hand,
            List<Long> bits,
            List<List<Integer>> board,
            List<List<Boolean>> seen,
            Optional<List<String>> names,
            Map<String, List<Long>> scores,
            List<byte[]> packed) {}

    record Limited(@Range(min = 1, max = 6) @Size(max = 2) int[] dice) {}

    private final WithArrays arrays = new WithArrays(
            new int[] {3, -1},
            new long[] {Long.MIN_VALUE},
            new int[][] {{1}, {}},
            List.of(new boolean[] {true}),
            Optional.of(new String[] {"a"}),
            Map.of("x", new long[] {7}),
            new byte[][] {{1}});

    @Test
    void arraysComeBackAsTheyWere() {
        assertThat(Mapper.read(Mapper.write(arrays), WithArrays.class))
                .usingRecursiveComparison()
                .isEqualTo(arrays);
    }

    @Test
    void aListThatBecomesAnArrayKeepsItsSavesAndFingerprints() {
        WithLists lists = new WithLists(
                List.of(3, -1),
                List.of(Long.MIN_VALUE),
                List.of(List.of(1), List.of()),
                List.of(List.of(true)),
                Optional.of(List.of("a")),
                Map.of("x", List.of(7L)),
                List.of(new byte[] {1}));

        assertThat(Mapper.write(arrays)).isEqualTo(Mapper.write(lists));
    }

    @Test
    void aSnapshotSharesNoArrayWithItsGame() {
        Snapshot snapshot = Snapshot.of(1, arrays);
        arrays.hand()[0] = 9;
        snapshot.as(1, WithArrays.class).hand()[1] = 9;

        assertThat(snapshot.as(1, WithArrays.class).hand()).containsExactly(3, -1);
    }

    @Test
    void limitsApplyAsToAList() {
        assertThatThrownBy(() -> Mapper.read(Mapper.write(new Limited(new int[] {7})), Limited.class))
                .hasMessageContaining("from 1 to 6");
        assertThatThrownBy(() -> Mapper.read(Mapper.write(new Limited(new int[] {1, 1, 1})), Limited.class))
                .hasMessageContaining("0 to 2 items");
    }
}
