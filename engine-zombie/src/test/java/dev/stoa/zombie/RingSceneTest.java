package dev.stoa.zombie;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RingSceneTest {
    private static List<View> drawings(int size) {
        Split body = (Split) Rings.wire(Rings.CLASSIC, "size=" + size, "dice=glibc")
                .start(999)
                .view()
                .body();
        return ((FirstFit) ((Panel) body.parts().get(0)).body()).choices();
    }

    private static String drawn(View grid) {
        return ((Grid) grid)
                .rows().stream()
                        .map(row -> new Text(row).plain().stripTrailing() + "\n")
                        .filter(row -> !row.isBlank())
                        .collect(Collectors.joining());
    }

    @Test
    void aFewPersonsStandInACircle() {
        assertThat(drawn(drawings(6).get(0))).isEqualTo("""
                              1:G100
                  6:B100                  2:Z100
                  5:Z100                  3:B100
                              4:G100
                """);
    }

    @Test
    void everyoneInACircleCanBeRead() {
        for (int size = 1; size <= 100; size++) {
            assertThat(drawn(drawings(size).get(0)).strip().split("\\s+"))
                    .hasSize(size)
                    .allMatch(label -> label.matches("\\d+:[GBZ]100"));
        }
    }

    @Test
    void manyPersonsWrapIntoRows() {
        assertThat(((Text) drawings(300).get(0)).plain()).startsWith("1:G100 2:Z100 3:B100 ");
    }

    @Test
    void veryManyAreSampled() {
        assertThat(drawings(100_000)).singleElement().satisfies(view -> assertThat(
                        drawn(((Split) view).parts().get(0)))
                .matches("([GBZ]{42}\n){13}"));
    }
}
