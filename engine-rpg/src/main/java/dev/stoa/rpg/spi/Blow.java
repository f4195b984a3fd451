package dev.stoa.rpg.spi;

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
    /** The largest figure in play. Twenty of them still add up within an int. */
    public static final int MOST = 100_000_000;

    /**
     * Refuses odds that could not be rolled as they are shown.
     *
     * @param chance from 0 to 100
     * @param low from 0
     * @param high from {@code low} to {@link #MOST}
     * @param defence from 0
     * @param taken from 0
     * @param least from 0 to 100
     */
    public Blow {
        if (chance > 100 || least > 100 || low > high || high > MOST || (chance | low | defence | taken | least) < 0) {
            throw new IllegalArgumentException("A blow cannot have the chance " + chance + ", the damage " + low
                    + " to " + high + ", defence " + defence + ", taken " + taken + " and least " + least + ".");
        }
    }

    /**
     * {@return what a hit deals, which is at least 1}
     *
     * @param raw a roll from {@code low} to {@code high}
     */
    public int damage(int raw) {
        return (int) Math.min(MOST, Math.max(1, Math.max((long) raw * least, (long) (raw - defence) * taken) / 100));
    }

    /** {@return the least that a hit deals} */
    public int min() {
        return damage(low);
    }

    /** {@return the most that a hit deals} */
    public int max() {
        return damage(high);
    }

    /** {@return the damage of a middling roll, times the chance to hit} */
    public double expected() {
        return damage((low + high) / 2) * chance / 100.0;
    }
}
