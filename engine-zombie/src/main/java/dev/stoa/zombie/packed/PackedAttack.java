package dev.stoa.zombie.packed;

import dev.stoa.zombie.kind.AttackRule;

/** The figures of an {@link AttackRule} packed into an {@code int}, so that one load serves a whole attack. */
final class PackedAttack {
    private static final int CHANCE_SHIFT = 16;

    /** Where a borrow shows when the chance is taken from a roll, or the damage from a health. */
    private static final int BORROWS = 1 << 30 | 1 << 15;

    private PackedAttack() {}

    static int of(AttackRule rule) {
        return (rule.canConvert() ? Integer.MIN_VALUE : 0) | rule.chance() << CHANCE_SHIFT | rule.damage();
    }

    static int damage(int attack) {
        return attack & 0xffff;
    }

    /** The target is converted if the roll is below this. */
    static int chance(int attack) {
        return (attack >>> CHANCE_SHIFT) & 0xff;
    }

    /** How many rolls it takes to learn whether the target is converted: 0 or 1. */
    static int rolls(int attack) {
        return attack >>> 31;
    }

    /** Whether {@code roll >= chance && health > damage}, found with one subtraction and so one branch. */
    static boolean onlyWounds(int attack, int roll, int health) {
        return (((roll << CHANCE_SHIFT) + health - 1 - attack) & BORROWS) == 0;
    }
}
