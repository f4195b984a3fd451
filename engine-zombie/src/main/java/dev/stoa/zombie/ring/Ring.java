package dev.stoa.zombie.ring;

import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.kind.Blow;
import dev.stoa.zombie.kind.Kinds;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;

/**
 * The living persons, held as <em>bands</em>: stretches of neighbours of one kind. Only the person at the front of a
 * band can be affected, and after a few rounds the bands are long, so a {@link Round} visits only the fronts.
 *
 * <p>The fronts stand in {@link #line} in the order in which they are attacked. The first person of the ring is
 * attacked last, so they belong to no band and stand at the end of the line, as if in the seat past the last:
 *
 * <pre>
 * ring   G0 G1 G2 Z3 Z4 B5 G6
 * line   G1 Z3 B5 G6 G7      (G7 is G0)
 * </pre>
 */
public final class Ring {
    public static final int MAX_SIZE = 10_000_000;

    private final Kinds kinds;
    private final int size;
    private final Seats seats;
    private final int[] population;
    private int survivors;

    /** By seat. It is out of date for those in the line, who carry their own. */
    private final short[] health;

    /** Has two halves: a round reads the line from one and writes the next round's into the other. */
    final long[] line;

    /** The index of the first front. */
    int start;

    /** The index of the first person, after the last front. */
    int last;

    /** Asks for the person of each taken seat, in order. */
    Ring(Kinds kinds, int size, Seats seats, IntToLongFunction personAt) {
        this.kinds = kinds;
        this.size = size;
        this.seats = seats;
        this.population = new int[kinds.count()];
        this.health = new short[size + 1];
        this.line = new long[2 * (size + 1)];
        int bands = 0;
        int kindBefore = Kinds.MAX;
        for (int seat = 0; seat < size; seat++) {
            if (seats.isTaken(seat)) {
                long person = personAt.applyAsLong(seat);
                population[Person.kind(person)]++;
                survivors++;
                putBehind(person);
                line[bands] = person;
                bands += Person.oneIfDifferent(Person.kind(person), kindBefore);
                kindBefore = Person.kind(person);
            }
        }
        last = bands;
        sendFirstToEnd();
    }

    /** Seats {@code size} persons, each of whom draws a kind. */
    public static Ring populate(Kinds kinds, int size, Dice dice) {
        return new Ring(kinds, size, Seats.allTaken(size), seat -> {
            int kind = kinds.draw(dice);
            return Person.of(seat, kind, kinds.startingHealth(kind));
        });
    }

    /** Moves whoever is now first from the front of the line to its end. */
    void sendFirstToEnd() {
        long first = line[start];
        line[last] = Person.of(size, Person.kind(first), Person.health(first));
        start = dropFront(start);
    }

    /** Where the half of {@link #line} that is not in use begins. */
    int otherHalf() {
        return start <= size ? size + 1 : 0;
    }

    /** Stores the health of someone who may be leaving the line. */
    void putBehind(long person) {
        health[Person.seat(person)] = (short) Person.health(person);
    }

    /**
     * Takes the front away from the band at an index, so that the person behind becomes the front.
     *
     * @return the index of whoever is next in line: this one, or the next if the band is now empty
     */
    int dropFront(int index) {
        long front = line[index];
        int seat = seats.nextFrom(Person.seat(front) + 1);
        line[index] = Person.of(seat, Person.kind(front), health[seat]);
        return index + 1 - Person.oneIfDifferent(seat, Person.seat(line[index + 1]));
    }

    long convert(long person, int newKind) {
        population[Person.kind(person)]--;
        population[newKind]++;
        return Person.of(Person.seat(person), newKind, Person.health(person));
    }

    void bury(long person) {
        population[Person.kind(person)]--;
        survivors--;
        seats.leave(Person.seat(seated(person)));
    }

    /** Returns someone from the line with their true seat. */
    long seated(long person) {
        return Person.seat(person) < size
                ? person
                : Person.of(seats.nextFrom(0), Person.kind(person), Person.health(person));
    }

    void copyPopulation(int[] into, int at) {
        System.arraycopy(population, 0, into, at, population.length);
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
        return Person.kind(line[last]);
    }

    public boolean hasOneKind() {
        return population[firstKind()] == survivors;
    }

    /** Whether nobody can affect the person after them. */
    public boolean isAtPeace() {
        int attacker = firstKind();
        for (int i = start; i <= last; i++) {
            if (!Blow.isHarmless(kinds.blow(attacker, Person.kind(line[i])))) {
                return false;
            }
            attacker = Person.kind(line[i]);
        }
        return true;
    }

    /** Visits each living {@link Person}, from the first to the last. */
    public void forEach(LongConsumer visitor) {
        visitor.accept(seated(line[last]));
        for (int i = start; i < last; i++) {
            visitor.accept(line[i]);
            int kind = Person.kind(line[i]);
            int limit = Person.seat(line[i + 1]);
            for (int seat = seats.nextFrom(Person.seat(line[i]) + 1); seat < limit; seat = seats.nextFrom(seat + 1)) {
                visitor.accept(Person.of(seat, kind, health[seat]));
            }
        }
    }

    /** Returns the kind of the first living person at or after a seat, going round past the last. */
    public int kindFrom(int seat) {
        // Nobody is of this kind, so the search gives the place after the band that holds the seat.
        long key = Person.of(seats.nextFrom(seat), Kinds.MAX, 0);
        int after = -Arrays.binarySearch(line, start, last + 1, key) - 1;
        return after == start ? firstKind() : Person.kind(line[after - 1]);
    }
}
