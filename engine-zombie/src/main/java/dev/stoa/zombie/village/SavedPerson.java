package dev.stoa.zombie.village;

import dev.stoa.api.value.Range;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.Person;
import java.util.List;
import java.util.stream.IntStream;

/** A person as a snapshot holds them. */
public record SavedPerson(
        int seat,
        String kind,
        @Range(min = 0, max = Kind.MAX_HEALTH) int health) {
    public static List<SavedPerson> of(Village village) {
        return village.places().stream()
                .map(person -> new SavedPerson(person.seat(), person.kind().id(), person.health()))
                .toList();
    }

    /** Whether some persons are those of the seats from 0 to {@code size - 1}, and each effect is on one of them. */
    public static boolean fit(List<SavedPerson> places, int size, List<LastingEffect> effects) {
        return places.stream()
                        .map(SavedPerson::seat)
                        .sorted()
                        .toList()
                        .equals(IntStream.range(0, size).boxed().toList())
                && effects.stream().allMatch(effect -> effect.holder() < size);
    }

    public static List<Person> restore(List<SavedPerson> places, Kinds kinds) {
        return places.stream()
                .map(saved -> new Person(saved.seat(), kinds.named(saved.kind()), saved.health()))
                .toList();
    }
}
