package dev.stoa.zombie.packed;

import dev.stoa.zombie.ring.Ring;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToLongFunction;

/**
 * A ring as a snapshot holds it.
 *
 * @param kinds the ids that the kinds' numbers stand for
 * @param seats a bit for each seat, set if its person lives, from the low bit of the first byte
 * @param persons three bytes for each living person: the kind's number, then the health, high byte first
 */
@SuppressWarnings("ArrayRecordComponent") // It lives only on the way to and from a snapshot.
public record SavedRing(List<String> kinds, byte[] seats, byte[] persons) {
    private static final int BYTES_PER_PERSON = 3;

    public static SavedRing of(Ring ring) {
        byte[] seats = new byte[(ring.size() + 7) / 8];
        ByteBuffer persons = ByteBuffer.allocate(ring.survivors() * BYTES_PER_PERSON);
        ring.forEach((seat, kind, health) -> {
            seats[seat / 8] |= (byte) (1 << (seat % 8));
            persons.put((byte) kind).putShort((short) health);
        });
        return new SavedRing(ring.kinds().ids(), seats, persons.array());
    }

    public PackedRing restore(PackedKinds known, int size, BatchedRolls rolls) {
        BitSet living = BitSet.valueOf(seats);
        if (living.isEmpty() || living.length() > size || living.cardinality() * BYTES_PER_PERSON != persons.length) {
            throw new IllegalArgumentException("The saved persons do not fit a ring of " + size + ".");
        }
        int[] numbers = kinds.stream().mapToInt(known.kinds::numberOf).toArray();
        ByteBuffer packed = ByteBuffer.wrap(persons);
        IntToLongFunction read = seat -> {
            int kind = packed.get();
            int health = packed.getShort();
            if (kind < 0 || kind >= numbers.length || health <= 0) {
                throw new IllegalArgumentException("The saved person " + (seat + 1) + " has no kind or no health.");
            }
            return PackedPerson.of(seat, numbers[kind], health);
        };
        return new PackedRing(known, size, SeatSet.of(living, size), read, rolls);
    }
}
