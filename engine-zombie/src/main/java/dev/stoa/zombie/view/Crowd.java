package dev.stoa.zombie.view;

import dev.stoa.api.view.Table;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.ring.Ring;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What is drawn of a ring at one moment. It is a copy, since a large drawing may be made after the game has moved on.
 *
 * @param size how many stood in the ring at the start
 * @param persons the living, if they are few enough to draw each of them
 * @param samples the kinds of those persons, or else the kinds at evenly spaced seats
 */
record Crowd(
        int size,
        int survivors,
        Table counts,
        List<Person> persons,
        List<Kind> samples,
        KindSigns signs,
        String description) {
    static final int MOST_DRAWN = 200;
    private static final int MOST_SAMPLES = 1000;
    /** More would be tiring to hear at every turn. */
    private static final int MOST_DESCRIBED = 70;

    static Crowd of(Ring ring, KindSigns signs) {
        List<Person> persons = ring.survivors() <= MOST_DRAWN ? ring.persons() : List.of();
        String description = ring.survivors() <= MOST_DESCRIBED
                ? persons.stream()
                        .map(person -> RoundNarrator.name(person) + " has " + person.health())
                        .collect(Collectors.joining(", ", "Around the ring: ", "."))
                : "The ring holds " + PopulationView.inWords(ring) + ".";
        return new Crowd(
                ring.size(),
                ring.survivors(),
                PopulationView.table(ring, signs),
                persons,
                persons.isEmpty()
                        ? samples(ring)
                        : persons.stream().map(Person::kind).toList(),
                signs,
                description);
    }

    private static List<Kind> samples(Ring ring) {
        int count = Math.min(ring.size(), MOST_SAMPLES);
        return IntStream.range(0, count)
                .mapToObj(i -> ring.kindFrom((int) ((long) i * ring.size() / count)))
                .toList();
    }
}
