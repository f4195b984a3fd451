package dev.stoa.zombie.ring;

/** A living person packed into a {@code long}: seat, kind and health. Ten million of them must cost no objects. */
public final class Person {
    private Person() {}

    static long of(int seat, int kind, int health) {
        return (long) seat << 32 | kind << 16 | health;
    }

    /** Where the person has stood since the start, from 0. */
    public static int seat(long person) {
        return (int) (person >>> 32);
    }

    public static int kind(long person) {
        return (int) person >>> 16;
    }

    public static int health(long person) {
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
