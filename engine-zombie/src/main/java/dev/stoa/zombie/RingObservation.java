package dev.stoa.zombie;

import dev.stoa.zombie.ring.Ring;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The ring as a bot reads it.
 *
 * @param population how many live of each kind, by its id
 * @param persons the living in their order, or nobody while there are more than 1,000
 */
record RingObservation(int round, Map<String, Integer> population, List<Living> persons) {
    private static final int MOST_LISTED = 1000;

    record Living(int seat, String kind, int health) {}

    static RingObservation of(Ring ring, int round) {
        Map<String, Integer> population = new LinkedHashMap<>();
        for (int kind = 0; kind < ring.kinds().count(); kind++) {
            population.put(ring.kinds().get(kind).id(), ring.population(kind));
        }
        return new RingObservation(
                round,
                population,
                ring.survivors() > MOST_LISTED
                        ? List.of()
                        : ring.persons().stream()
                                .map(person ->
                                        new Living(person.seat(), person.kind().id(), person.health()))
                                .toList());
    }
}
