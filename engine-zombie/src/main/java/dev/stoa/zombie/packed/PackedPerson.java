package dev.stoa.zombie.packed;

import dev.stoa.zombie.ring.Person;

/** A {@link Person} packed into a {@code long}: seat, kind and health. Ten million of them must cost no objects. */
final class PackedPerson {
    private PackedPerson() {}

    static long of(int seat, int kind, int health) {
        return (long) seat << 32 | kind << 16 | health;
    }

    /** Where the person has stood since the start, from 0. */
    static int seat(long person) {
        return (int) (person >>> 32);
    }

    static int kind(long person) {
        return (int) person >>> 16;
    }

    static int health(long person) {
        return (int) person & 0xffff;
    }

    /** The damage must not exceed the health. */
    static long hurt(long person, int damage) {
        return person - damage;
    }

    /** Returns 1 if the numbers differ and 0 if not, without a branch. */
    static int oneIfDifferent(int a, int b) {
        return -(a ^ b) >>> 31;
    }
}
