package dev.stoa.rpg.combat;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Amounts;

/**
 * The odds of one blow. Screens and bots read the very object that is rolled, so what they show is what happens.
 *
 * @param chance the chance to hit, in percent
 * @param low the least raw damage
 * @param high the greatest raw damage
 * @param defence what is taken off the raw damage
 * @param taken the percentage of the rest that gets through guards and shields
 * @param least the percentage of the raw damage that a hit deals whatever stands in its way
 */
public record Blow(int chance, int low, int high, int defence, int taken, int least) {
    public static final int MISS = -1;

    /** Returns the raw damage, or {@link #MISS}. */
    public int roll(Dice dice) {
        return dice.chance(chance) ? dice.between(low, high) : MISS;
    }

    public int damage(int raw) {
        return Math.max(Math.max(1, Amounts.percent(raw, least)), Amounts.percent(raw - defence, taken));
    }

    public int min() {
        return damage(low);
    }

    public int max() {
        return damage(high);
    }

    /** The damage of a middling roll, times the chance to hit. */
    public double expected() {
        return damage((low + high) / 2) * chance / 100.0;
    }
}
