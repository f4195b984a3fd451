package dev.stoa.rpg.spi;

import dev.stoa.api.value.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The odds of one blow. Screens and bots read the very object that is rolled, so what they show is what happens. A figure out
 * of its range throws an {@link IllegalArgumentException}. Immutable.
 *
 * @since 1.1
 */
public final class Blow {
    /** The most damage, raw or dealt. Twenty times this still fits an int. */
    public static final int MAX_DAMAGE = 100_000_000;

    private final int chance;
    private final int minRaw;
    private final int maxRaw;
    private final int defence;
    private final int percentTaken;
    private final int minPercent;

    private Blow(int chance, int minRaw, int maxRaw, int defence, int percentTaken, int minPercent) {
        this.chance = checked("chance", chance, 0, 100);
        this.minRaw = checked("minRaw", minRaw, 0, MAX_DAMAGE);
        this.maxRaw = checked("maxRaw", maxRaw, minRaw, MAX_DAMAGE);
        this.defence = checked("defence", defence, 0, Integer.MAX_VALUE);
        this.percentTaken = checked("percentTaken", percentTaken, 0, Integer.MAX_VALUE);
        this.minPercent = checked("minPercent", minPercent, 0, 100);
    }

    private static int checked(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw outOfRange(name, value, min, max);
        }
        return value;
    }

    private static IllegalArgumentException outOfRange(String name, int value, int min, int max) {
        return new IllegalArgumentException(
                "A blow's " + name + " must be from " + min + " to " + max + ", not " + value + ".");
    }

    /**
     * {@return a blow that always hits, and that nothing lessens}
     *
     * @param minRaw the least raw damage, from 0
     * @param maxRaw the greatest, up to {@link #MAX_DAMAGE}
     */
    public static Blow of(int minRaw, int maxRaw) {
        return new Blow(100, minRaw, maxRaw, 0, 100, 0);
    }

    /**
     * {@return a blow with all its figures, which the game's own formula makes for every odds that it shows or weighs}
     *
     * @param chance the {@link #chance()}
     * @param minRaw the {@link #minRaw()}
     * @param maxRaw the {@link #maxRaw()}
     * @param defence the {@link #defence()}
     * @param percentTaken the {@link #percentTaken()}
     * @param minPercent the {@link #minPercent()}
     */
    @Internal
    public static Blow of(int chance, int minRaw, int maxRaw, int defence, int percentTaken, int minPercent) {
        return new Blow(chance, minRaw, maxRaw, defence, percentTaken, minPercent);
    }

    /**
     * {@return a copy with another {@link #chance()}}
     *
     * @param chance from 0 to 100
     */
    public Blow withChance(int chance) {
        return new Blow(chance, minRaw, maxRaw, defence, percentTaken, minPercent);
    }

    /**
     * {@return a copy with other raw damage}
     *
     * @param minRaw the least, from 0
     * @param maxRaw the greatest, up to {@link #MAX_DAMAGE}
     */
    public Blow withRaw(int minRaw, int maxRaw) {
        return new Blow(chance, minRaw, maxRaw, defence, percentTaken, minPercent);
    }

    /**
     * {@return a copy with another {@link #defence()}}
     *
     * @param defence from 0
     */
    public Blow withDefence(int defence) {
        return new Blow(chance, minRaw, maxRaw, defence, percentTaken, minPercent);
    }

    /**
     * {@return a copy with another {@link #percentTaken()}}
     *
     * @param percentTaken from 0
     */
    public Blow withPercentTaken(int percentTaken) {
        return new Blow(chance, minRaw, maxRaw, defence, percentTaken, minPercent);
    }

    /**
     * {@return a copy with another {@link #minPercent()}}
     *
     * @param minPercent from 0 to 100
     */
    public Blow withMinPercent(int minPercent) {
        return new Blow(chance, minRaw, maxRaw, defence, percentTaken, minPercent);
    }

    /** {@return the chance to hit, in percent} */
    public int chance() {
        return chance;
    }

    /** {@return the least raw damage} */
    public int minRaw() {
        return minRaw;
    }

    /** {@return the greatest raw damage} */
    public int maxRaw() {
        return maxRaw;
    }

    /** {@return what is taken off the raw damage} */
    public int defence() {
        return defence;
    }

    /** {@return the percentage of what defence leaves that gets through guards and shields} */
    public int percentTaken() {
        return percentTaken;
    }

    /** {@return the percentage of the raw damage that a hit deals whatever stands in its way} */
    public int minPercent() {
        return minPercent;
    }

    /**
     * {@return what a hit deals, which is at least 1}
     *
     * @param raw a roll from {@link #minRaw()} to {@link #maxRaw()}
     */
    public int damage(int raw) {
        long hundredths = Math.max((long) raw * minPercent, (long) (raw - defence) * percentTaken);
        return (int) Math.min(MAX_DAMAGE, Math.max(1, hundredths / 100));
    }

    /** {@return the least that a hit deals} */
    public int min() {
        return damage(minRaw);
    }

    /** {@return the most that a hit deals} */
    public int max() {
        return damage(maxRaw);
    }

    /** {@return the damage of a middling roll, times the chance to hit} */
    public double expected() {
        return damage((minRaw + maxRaw) / 2) * chance / 100.0;
    }

    private List<Integer> parts() {
        return List.of(chance, minRaw, maxRaw, defence, percentTaken, minPercent);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Blow that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "Blow[chance=" + chance + ", raw=" + minRaw + "-" + maxRaw + ", defence=" + defence + ", percentTaken="
                + percentTaken + ", minPercent=" + minPercent + "]";
    }
}
