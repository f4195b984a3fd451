package dev.stoa.zombie.ring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlainRingTest {
    private static final Kind CAT = new Kind("cat", "Cat", "C", Style.PLAIN, 20, 1);
    private static final Kind DOG = new Kind("dog", "Dog", "D", Style.PLAIN, 20, 1);
    private static final Attack SCRATCH =
            new Attack("scratch", "cat", List.of("dog"), 10, 0, Map.of(), "", Optional.empty());
    private static final Attack BITE =
            new Attack("bite", "dog", List.of("cat"), 5, 50, Map.of("dog", 100), "", Optional.empty());

    /** Every roll comes up the same. */
    private static PlainRing ring(int roll, Kind... kinds) {
        List<Person> persons = IntStream.range(0, kinds.length)
                .mapToObj(seat -> new Person(seat, kinds[seat], 20))
                .toList();
        return new PlainRing(
                new Kinds(List.of(CAT, DOG), List.of(SCRATCH, BITE)), kinds.length, persons, needed -> roll);
    }

    @Test
    void aRollBelowTheChanceConvertsAndAnyOtherHurts() {
        PlainRing converted = ring(49, DOG, CAT);
        PlainRing hurt = ring(50, DOG, CAT);
        converted.playRound();
        hurt.playRound();

        assertThat(converted.persons()).containsExactly(new Person(0, DOG, 20), new Person(1, DOG, 20));
        assertThat(hurt.persons()).containsExactly(new Person(0, DOG, 10), new Person(1, CAT, 15));
    }

    @Test
    void theFallenLeaveAndTheOthersKeepTheirSeats() {
        PlainRing ring = ring(99, CAT, DOG, CAT);
        ring.playRound();
        ring.playRound();

        assertThat(ring.persons()).containsExactly(new Person(0, CAT, 20), new Person(2, CAT, 15));
        assertThat(ring.isAtPeace()).isTrue();
    }

    @Test
    void kindsAreAllHostileOnlyIfEachCanAffectEachOther() {
        assertThat(new Kinds(List.of(CAT, DOG), List.of(SCRATCH, BITE)).areAllHostile())
                .isTrue();
        assertThat(new Kinds(List.of(CAT, DOG), List.of(SCRATCH)).areAllHostile())
                .isFalse();
    }
}
