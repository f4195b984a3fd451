package dev.stoa.zombie.village;

import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.Person;
import java.util.ArrayList;
import java.util.List;

/**
 * A position between two moves. Immutable.
 *
 * @param round how many rounds have been played
 * @param places who stands in each place; the fallen keep theirs, with no health
 * @param bag the id of each tool that is left, as often as it is
 * @param effects the tools that have been used and still last
 */
public record Village(int round, List<Person> places, List<String> bag, List<LastingEffect> effects) {
    public static final int MOST_PERSONS = 24;
    public static final int MOST_ROUNDS = 40;

    public List<Person> living() {
        List<Person> living = new ArrayList<>(places.size());
        for (Person person : places) {
            if (person.isAlive()) {
                living.add(person);
            }
        }
        return living;
    }

    public int placeOf(int seat) {
        int place = 0;
        while (places.get(place).seat() != seat) {
            place++;
        }
        return place;
    }

    public Person person(int seat) {
        return places.get(placeOf(seat));
    }

    /** The place of whoever stands some living persons ahead of a place. */
    public int placeAhead(int place, int persons) {
        int ahead = place;
        for (int passed = 0; passed < persons; ) {
            ahead = ahead + 1 == places.size() ? 0 : ahead + 1;
            passed += places.get(ahead).isAlive() ? 1 : 0;
        }
        return ahead;
    }

    public long count(Kind kind) {
        long count = 0;
        for (Person person : places) {
            count += person.isAlive() && person.kind().equals(kind) ? 1 : 0;
        }
        return count;
    }
}
