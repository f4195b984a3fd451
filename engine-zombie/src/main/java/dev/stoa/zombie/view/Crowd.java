package dev.stoa.zombie.view;

import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.ring.Ring;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What is drawn of a ring at one moment. It is a copy, since a large drawing may be made after the game has moved on.
 *
 * @param persons the living, if the ring is small enough to draw each of them
 * @param samples the kinds at evenly spaced seats
 * @param fullHealth the most health that any kind starts with
 */
record Crowd(int size, List<Person> persons, List<Kind> samples, int fullHealth, String description) {
    private static final int MOST_DRAWN = 200;
    private static final int MOST_SAMPLES = 1000;

    static Crowd of(Ring ring) {
        int samples = Math.min(ring.size(), MOST_SAMPLES);
        return new Crowd(
                ring.size(),
                ring.size() <= MOST_DRAWN ? ring.persons() : List.of(),
                IntStream.range(0, samples)
                        .mapToObj(i -> ring.kindFrom((int) ((long) i * ring.size() / samples)))
                        .toList(),
                ring.kinds().all().stream().mapToInt(Kind::health).max().orElseThrow(),
                "The ring holds " + PopulationView.inWords(ring) + ".");
    }
}
