package dev.stoa.api.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DiceTest {
    private static List<Integer> rolls(Dice dice) {
        return IntStream.range(0, 8).mapToObj(i -> dice.below(1000)).toList();
    }

    /** The JDK's SplittableRandom is an independent SplitMix64, and Stoa's starts it from the mixed seed. */
    @Property(seed = "1")
    void theAlgorithmIsSplitMix64(@ForAll long seed) {
        SplittableRandom reference = new SplittableRandom(new SplittableRandom(seed - 0x9e3779b97f4a7c15L).nextLong());
        Dice dice = Dice.seeded(seed);
        for (int i = 0; i < 20; i++) {
            assertThat(dice.below(1 << 30)).isEqualTo((int) (reference.nextLong() >>> 34));
        }
    }

    @Test
    void rollsAndStreamsNeverChange() {
        assertThat(rolls(Dice.seeded(1))).containsExactly(749, 372, 438, 954, 202, 595, 455, 185);
        assertThat(rolls(Dice.seeded(1).stream("map"))).containsExactly(504, 111, 518, 731, 514, 762, 780, 254);
    }

    @Test
    void adjacentSeedsAreUnrelated() {
        int same = 0;
        for (long seed = 0; seed < 20_000; seed++) {
            same += Dice.seeded(seed).below(4) == Dice.seeded(seed + 1).below(4) ? 1 : 0;
        }
        assertThat(same).isBetween(4800, 5200);
    }

    @Test
    void aHugeBoundFavoursNoResult() {
        Dice dice = Dice.seeded(7);
        // Without rejection, results that leave 2 when divided by 3 would come up a quarter of the time.
        long twos = IntStream.range(0, 30_000)
                .filter(i -> dice.below(3 << 29) % 3 == 2)
                .count();
        assertThat(twos).isBetween(9700L, 10_300L);
    }

    @Property(seed = "2")
    void restoredDiceGoOnWithTheirStreams(@ForAll long seed) {
        Dice dice = Dice.seeded(seed);
        rolls(dice);
        rolls(dice.stream("map").stream("rooms"));

        Dice restored = DiceSource.standard().restore(dice.state());

        assertThat(rolls(restored)).isEqualTo(rolls(dice));
        assertThat(rolls(restored.stream("map").stream("rooms"))).isEqualTo(rolls(dice.stream("map").stream("rooms")));
        assertThat(rolls(restored.stream("loot"))).isEqualTo(rolls(dice.stream("loot")));
    }

    @Test
    void aStreamDoesNotDependOnOtherRolls() {
        Dice used = Dice.seeded(5);
        rolls(used);
        rolls(used.stream("loot"));
        assertThat(rolls(used.stream("map"))).isEqualTo(rolls(Dice.seeded(5).stream("map")));
    }

    @Test
    void askingForAStreamChangesNoState() {
        Dice dice = Dice.seeded(5);
        dice.stream("map");
        assertThat(dice.state()).isEqualTo(Dice.seeded(5).state());
    }

    @Test
    void shufflingKeepsTheItems() {
        List<Integer> items = IntStream.range(0, 20).boxed().toList();
        assertThat(Dice.seeded(3).shuffled(items))
                .containsExactlyInAnyOrderElementsOf(items)
                .isNotEqualTo(items);
    }
}
