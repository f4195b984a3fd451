package dev.stoa.zombie.outbreak;

import dev.stoa.api.value.Range;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.outbreak.puzzle.LastingEffect;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.puzzle.Village;
import dev.stoa.zombie.ring.Person;
import java.util.List;
import java.util.stream.Stream;

/** A game as a snapshot holds it. With the plan in it, resuming needs no search. */
record SavedOutbreak(
        int seed,
        Plan plan,
        @Range(min = 0) int round,
        List<SavedPerson> places,
        List<String> bag,
        List<LastingEffect> effects) {
    static final int VERSION = 1;

    record SavedPerson(
            int seat,
            String kind,
            @Range(min = 0, max = Kind.MAX_HEALTH) int health) {}

    static SavedOutbreak of(Puzzle puzzle, Plan plan, Village village) {
        List<SavedPerson> places = village.places().stream()
                .map(person -> new SavedPerson(person.seat(), person.kind().id(), person.health()))
                .toList();
        return new SavedOutbreak(puzzle.seed(), plan, village.round(), places, village.bag(), village.effects());
    }

    Village village(Puzzle puzzle) {
        List<Integer> seats =
                puzzle.startingRing().persons().stream().map(Person::seat).toList();
        Stream.concat(bag.stream(), effects.stream().map(LastingEffect::tool)).forEach(puzzle.tools()::get);
        if (!places.stream().map(SavedPerson::seat).sorted().toList().equals(seats)
                || !effects.stream().map(LastingEffect::holder).allMatch(seats::contains)
                || places.stream().filter(person -> person.health() > 0).count() < (round == 0 ? seats.size() : 1)
                || round > puzzle.level().rounds()) {
            throw new IllegalArgumentException(
                    "Its ring does not fit the level '" + puzzle.level().id() + "'.");
        }
        List<Person> persons = places.stream()
                .map(saved -> new Person(saved.seat(), puzzle.kinds().named(saved.kind()), saved.health()))
                .toList();
        return new Village(round, persons, bag, effects);
    }
}
