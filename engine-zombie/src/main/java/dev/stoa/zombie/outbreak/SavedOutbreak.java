package dev.stoa.zombie.outbreak;

import dev.stoa.api.value.Range;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.village.LastingEffect;
import dev.stoa.zombie.village.SavedPerson;
import dev.stoa.zombie.village.Village;
import java.util.List;

/** A game as a snapshot holds it. With the plan in it, resuming needs no search. */
record SavedOutbreak(
        int seed,
        Plan plan,
        @Range(min = 0) int round,
        List<SavedPerson> places,
        List<String> bag,
        List<LastingEffect> effects) {
    static final int VERSION = 1;

    static SavedOutbreak of(Puzzle puzzle, Plan plan, Village village) {
        return new SavedOutbreak(
                puzzle.seed(), plan, village.round(), SavedPerson.of(village), village.bag(), village.effects());
    }

    Village village(Puzzle puzzle) {
        int size = puzzle.startingRing().persons().size();
        puzzle.rules().tools().requireKnown(bag, effects);
        if (!SavedPerson.fit(places, size, effects)
                || places.stream().filter(person -> person.health() > 0).count() < (round == 0 ? size : 1)
                || round > puzzle.level().rounds()) {
            throw new IllegalArgumentException(
                    "Its ring does not fit the level '" + puzzle.level().id() + "'.");
        }
        return new Village(round, SavedPerson.restore(places, puzzle.rules().kinds()), bag, effects);
    }
}
