package dev.stoa.zombie.ring;

import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import java.util.ArrayList;
import java.util.List;

/** The living persons in their order. There is always at least one. */
public interface Ring {
    /** Takes a {@link Person} as numbers, so that saving ten million of them makes no object. */
    @FunctionalInterface
    interface PersonVisitor {
        void visit(int seat, int kind, int health);
    }

    /** Each living person, from the first to the last, attacks the next. */
    void playRound();

    Kinds kinds();

    /** How many stood in the ring at the start. */
    int size();

    int survivors();

    /** How many of the living are of the kind with this number. */
    int population(int kind);

    /** Whether nobody can affect the person after them. */
    boolean isAtPeace();

    /** The number of the first living person's kind. */
    int firstKind();

    /** The kind of the first living person at or after a seat, going round past the last. */
    Kind kindFrom(int seat);

    /** Visits the living, from the first to the last. */
    void forEach(PersonVisitor visitor);

    default boolean hasOneKind() {
        return population(firstKind()) == survivors();
    }

    /** Makes an object for each of the living, so it is for small rings. */
    default List<Person> persons() {
        List<Person> persons = new ArrayList<>();
        forEach((seat, kind, health) -> persons.add(new Person(seat, kinds().get(kind), health)));
        return persons;
    }
}
