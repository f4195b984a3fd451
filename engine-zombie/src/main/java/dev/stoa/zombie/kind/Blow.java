package dev.stoa.zombie.kind;

/** What every attack has to know of an {@link Attack}, packed into an {@code int}: one load serves a whole blow. */
public final class Blow {
    private static final int CHANCE_SHIFT = 16;

    /** Where a borrow shows when the chance is taken from a roll, or the damage from a health. */
    private static final int BORROWS = 1 << 30 | 1 << 15;

    private Blow() {}

    static int of(Attack attack) {
        return (attack.into().isEmpty() ? 0 : Integer.MIN_VALUE) | attack.chance() << CHANCE_SHIFT | attack.damage();
    }

    public static int damage(int blow) {
        return blow & 0xffff;
    }

    /** The target is converted if the roll is below this. */
    public static int chance(int blow) {
        return (blow >>> CHANCE_SHIFT) & 0xff;
    }

    /** How many rolls it takes to learn whether the target is converted: 0 or 1. */
    public static int rolls(int blow) {
        return blow >>> 31;
    }

    /** Whether {@code roll >= chance && health > damage}, found with one subtraction and so one branch. */
    public static boolean onlyWounds(int blow, int roll, int health) {
        return (((roll << CHANCE_SHIFT) + health - 1 - blow) & BORROWS) == 0;
    }

    public static boolean isHarmless(int blow) {
        return damage(blow) == 0 && chance(blow) == 0;
    }
}
