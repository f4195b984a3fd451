package dev.stoa.zombie.packed;

import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.Ring;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * The living persons, held as <em>bands</em>: stretches of neighbours of one kind. Only the person at the front of a
 * band can be affected, and after a few rounds the bands are long, so a {@link PackedRound} visits only the fronts.
 *
 * <p>The fronts stand in {@link #line} in the order in which they are attacked. The first person of the ring is
 * attacked last, so they belong to no band and stand at the end of the line, as if in the seat past the last:
 *
 * <pre>
 * ring   G0 G1 G2 Z3 Z4 B5 G6
 * line   G1 Z3 B5 G6 G7      (G7 is G0)
 * </pre>
 */
public final class PackedRing implements Ring {
    public static final int MAX_SIZE = 10_000_000;

    private final Kinds kinds;
    private final PackedRound round;
    private final int size;
    private final SeatSet seats;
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
    PackedRing(PackedKinds packedKinds, int size, SeatSet seats, IntToLongFunction personAt, BatchedRolls rolls) {
        this.kinds = packedKinds.kinds;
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
                population[PackedPerson.kind(person)]++;
                survivors++;
                storeHealth(person);
                line[bands] = person;
                bands += PackedPerson.oneIfDifferent(PackedPerson.kind(person), kindBefore);
                kindBefore = PackedPerson.kind(person);
            }
        }
        last = bands;
        sendFirstToEnd();
        round = new PackedRound(this, packedKinds, rolls);
    }

    /** Seats {@code size} persons, each of whom draws a kind. */
    public static PackedRing populate(PackedKinds packedKinds, int size, Dice dice, BatchedRolls rolls) {
        IntToLongFunction draw = seat -> {
            int kind = packedKinds.kinds.draw(dice);
            return PackedPerson.of(seat, kind, packedKinds.startingHealth(kind));
        };
        return new PackedRing(packedKinds, size, SeatSet.allTaken(size), draw, rolls);
    }

    @Override
    public void playRound() {
        round.play();
    }

    /** Moves whoever is now first from the front of the line to its end. */
    void sendFirstToEnd() {
        long first = line[start];
        line[last] = PackedPerson.of(size, PackedPerson.kind(first), PackedPerson.health(first));
        start = dropFront(start);
    }

    /** Where the half of {@link #line} that is not in use begins. */
    int otherHalf() {
        return start <= size ? size + 1 : 0;
    }

    /** Stores the health of someone who may be leaving the line. */
    void storeHealth(long person) {
        health[PackedPerson.seat(person)] = (short) PackedPerson.health(person);
    }

    /**
     * Takes the front away from the band at an index, so that the person behind becomes the front.
     *
     * @return the index of whoever is next in line: this one, or the next if the band is now empty
     */
    int dropFront(int index) {
        long front = line[index];
        int seat = seats.nextFrom(PackedPerson.seat(front) + 1);
        line[index] = PackedPerson.of(seat, PackedPerson.kind(front), health[seat]);
        return index + 1 - PackedPerson.oneIfDifferent(seat, PackedPerson.seat(line[index + 1]));
    }

    long convert(long person, int newKind) {
        population[PackedPerson.kind(person)]--;
        population[newKind]++;
        return PackedPerson.of(PackedPerson.seat(person), newKind, PackedPerson.health(person));
    }

    void bury(long person) {
        population[PackedPerson.kind(person)]--;
        survivors--;
        seats.leave(PackedPerson.seat(person) < size ? PackedPerson.seat(person) : seats.nextFrom(0));
    }

    @Override
    public Kinds kinds() {
        return kinds;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int survivors() {
        return survivors;
    }

    @Override
    public int population(int kind) {
        return population[kind];
    }

    @Override
    public int firstKind() {
        return PackedPerson.kind(line[last]);
    }

    @Override
    public boolean isAtPeace() {
        int attacker = firstKind();
        for (int i = start; i <= last; i++) {
            if (!kinds.rule(attacker, PackedPerson.kind(line[i])).isHarmless()) {
                return false;
            }
            attacker = PackedPerson.kind(line[i]);
        }
        return true;
    }

    @Override
    public void forEach(PersonVisitor visitor) {
        visitor.visit(seats.nextFrom(0), firstKind(), PackedPerson.health(line[last]));
        for (int i = start; i < last; i++) {
            int front = PackedPerson.seat(line[i]);
            int kind = PackedPerson.kind(line[i]);
            int nextFront = PackedPerson.seat(line[i + 1]);
            visitor.visit(front, kind, PackedPerson.health(line[i]));
            for (int seat = seats.nextFrom(front + 1); seat < nextFront; seat = seats.nextFrom(seat + 1)) {
                visitor.visit(seat, kind, health[seat]);
            }
        }
    }

    @Override
    public Kind kindFrom(int seat) {
        // Nobody is of this kind, so the search gives the place after the band that holds the seat.
        long key = PackedPerson.of(seats.nextFrom(seat), Kinds.MAX, 0);
        int after = -Arrays.binarySearch(line, start, last + 1, key) - 1;
        return kinds.get(after == start ? firstKind() : PackedPerson.kind(line[after - 1]));
    }
}
