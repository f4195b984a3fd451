package dev.stoa.zombie.ring;

import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.kind.Kinds;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * The living persons, held as <em>bands</em>: stretches of neighbours of one kind. Only the person at the front of a
 * band can be affected, and after a few rounds the bands are long, so a {@link Round} visits only the fronts.
 *
 * <p>The first person, who attacks first and is attacked last, belongs to no band.
 */
public final class Ring {
    public static final int MAX_SIZE = 10_000_000;

    private final Kinds kinds;
    private final int size;
    private final Seats seats;
    private final int[] population;
    private int survivors;

    /** By seat. It is out of date for the first person and the fronts, who carry their own. */
    private final short[] health;

    // A round reads and replaces these directly.
    long first;

    /** The front of each band in seat order, from {@code start} to {@code end}, where an end marker follows. */
    long[] fronts;

    int start;
    int end;

    Ring(Kinds kinds, int size) {
        this.kinds = kinds;
        this.size = size;
        this.seats = new Seats(size);
        this.population = new int[kinds.count()];
        this.health = new short[size + 1];
        this.fronts = new long[size + 1];
    }

    /** Seats {@code size} persons, each of whom draws a kind. */
    public static Ring populate(Kinds kinds, int size, Dice dice) {
        Ring ring = new Ring(kinds, size);
        for (int seat = 0; seat < size; seat++) {
            int kind = kinds.draw(dice);
            ring.admit(Person.of(seat, kind, kinds.startingHealth(kind)));
        }
        ring.markEnd();
        return ring;
    }

    /** Adds a person after all the others. {@link #markEnd} must follow the last. */
    void admit(long person) {
        seats.take(Person.seat(person));
        population[Person.kind(person)]++;
        if (survivors++ == 0) {
            first = person;
        } else {
            putBehind(person);
            fronts[end] = person;
            end += end == 0 ? 1 : Person.oneIfDifferent(Person.kind(person), Person.kind(fronts[end - 1]));
        }
    }

    /** The marker stands past the last seat and is of no kind. */
    void markEnd() {
        fronts[end] = Person.of(size, Kinds.MAX, 0);
    }

    /** Stores the health of someone who may no longer be a front. */
    void putBehind(long person) {
        health[Person.seat(person)] = (short) Person.health(person);
    }

    /**
     * Takes the front away from the band at an index, so that the person behind becomes the front.
     *
     * @return the index of the front who is next in line: this one, or the next if the band is now empty
     */
    int dropFront(int index) {
        long front = fronts[index];
        long nextBand = fronts[index + 1];
        int seat = seats.nextFrom(Person.seat(front) + 1);
        fronts[index] = Person.of(seat, Person.kind(front), health[seat]);
        return index + 1 - Person.oneIfDifferent(seat, Person.seat(nextBand));
    }

    long convert(long person, int newKind) {
        population[Person.kind(person)]--;
        population[newKind]++;
        return Person.of(Person.seat(person), newKind, Person.health(person));
    }

    void bury(long person) {
        population[Person.kind(person)]--;
        survivors--;
        seats.leave(Person.seat(person));
    }

    public Kinds kinds() {
        return kinds;
    }

    /** How many stood in the ring at the start. */
    public int size() {
        return size;
    }

    public int survivors() {
        return survivors;
    }

    public int population(int kind) {
        return population[kind];
    }

    public int firstKind() {
        return Person.kind(first);
    }

    public boolean hasOneKind() {
        return population[firstKind()] == survivors;
    }

    /** Whether nobody can affect the person after them. */
    public boolean isAtPeace() {
        int attacker = firstKind();
        for (int i = start; i < end; i++) {
            if (!kinds.effect(attacker, Person.kind(fronts[i])).isHarmless()) {
                return false;
            }
            attacker = Person.kind(fronts[i]);
        }
        return kinds.effect(attacker, firstKind()).isHarmless();
    }

    /** Visits each living {@link Person}, from the first to the last. */
    public void forEach(LongConsumer visitor) {
        visitor.accept(first);
        for (int i = start; i < end; i++) {
            visitor.accept(fronts[i]);
            int kind = Person.kind(fronts[i]);
            int limit = Person.seat(fronts[i + 1]);
            for (int seat = seats.nextFrom(Person.seat(fronts[i]) + 1); seat < limit; seat = seats.nextFrom(seat + 1)) {
                visitor.accept(Person.of(seat, kind, health[seat]));
            }
        }
    }

    /** Returns the kind of the first living person at or after a seat, going round past the last. */
    public int kindFrom(int seat) {
        int living = seats.nextFrom(seat);
        if (living == size || living == Person.seat(first)) {
            return firstKind();
        }
        // No front equals this key, so the search gives the place after the band that holds the seat.
        int after = -Arrays.binarySearch(fronts, start, end, Person.of(living, Kinds.MAX, 0)) - 1;
        return Person.kind(fronts[after - 1]);
    }
}
