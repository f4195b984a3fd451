package dev.stoa.zombie.view;

import dev.stoa.api.internal.Lazy;
import dev.stoa.api.view.View;
import dev.stoa.zombie.ring.Person;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The columns and rows that a drawing of the ring may take. It keeps the geometry that depends only on its size, since every frame of a
 * round needs the same. That is at most one plan for each count up to {@link Crowd#MOST_DRAWN}.
 */
final class RingSpace {
    /** The room for the ring on the smallest screen. */
    static final RingSpace SMALL = new RingSpace(52, 16);

    static final RingSpace OVER_A_MENU = new RingSpace(52, 11);
    static final List<RingSpace> LARGE = List.of(new RingSpace(94, 35), new RingSpace(80, 29), new RingSpace(66, 22));

    private final Seating.Size size;
    private final Map<Integer, Optional<CirclePlan>> plans = new ConcurrentHashMap<>();
    private final Supplier<CircleOfSamples> band;

    private RingSpace(int width, int height) {
        size = new Seating.Size(width, height);
        band = Lazy.of(() -> new CircleOfSamples(size));
    }

    /** Everyone keeps their seat if all the seats fit. Otherwise the living close up, and if they do not fit either, the ring is a band. */
    View draw(Crowd crowd, Optional<ShownAttack> attack) {
        return seated(crowd, IntStream.range(0, crowd.size()))
                .or(() -> seated(crowd, crowd.persons().stream().mapToInt(Person::seat)))
                .map(circle -> circle.draw(attack))
                .orElseGet(() -> band.get().draw(crowd, attack));
    }

    private Optional<CircleOfPeople> seated(Crowd crowd, IntStream wanted) {
        int[] seats = wanted.limit(Crowd.MOST_DRAWN + 1).toArray();
        return seats.length == 0 || seats.length > Crowd.MOST_DRAWN
                ? Optional.empty()
                : plans.computeIfAbsent(seats.length, count -> CirclePlan.of(count, size))
                        .map(plan -> new CircleOfPeople(crowd, plan, seat -> Arrays.binarySearch(seats, seat)));
    }
}
