package dev.stoa.rpg.spi;

/**
 * Prices what effects do, for one who weighs them: a bot in a fight or at a level-up, or the trader. Each has a scale of its
 * own, so an effect states its worth in these terms, such as {@code 2 * appraisal.healing(5)}. Who is reached is the
 * appraiser's concern. What it has no price for is {@link #minor}. No price is fixed from release to release.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.1
 */
public interface Appraisal {
    /** {@return the worth of something small, or hard to weigh} */
    double minor();

    /**
     * {@return the worth of a strike}
     *
     * @param strike the strike
     */
    default double strike(Strike strike) {
        return minor();
    }

    /**
     * {@return the worth of the effect's own {@link Effect#blow}, where that is no {@link Strike}}
     *
     * @param percent about what it deals, as a percentage of a plain attack; in a fight the real odds count
     */
    default double blow(int percent) {
        return strike(Strike.of(percent).withPierce(100).withSure(true));
    }

    /**
     * {@return the worth of health that is restored by the {@link Battle#triggerDamage}}
     *
     * @param percent of that damage
     */
    default double absorbing(int percent) {
        return healing(Math.max(1, percent / 4));
    }

    /** {@return the worth of one more turn} */
    default double extraTurn() {
        return strike(Strike.PLAIN);
    }

    /**
     * {@return the worth of restored health}
     *
     * @param percent of full health
     */
    default double healing(int percent) {
        return minor();
    }

    /**
     * {@return the worth of restored magic}
     *
     * @param percent of full magic
     */
    default double magic(int percent) {
        return minor();
    }

    /**
     * {@return the worth of a condition}
     *
     * @param condition the condition's id
     * @param amount its strength
     * @param rounds how long it lasts
     */
    default double condition(String condition, int amount, int rounds) {
        return minor();
    }

    /** {@return the worth of ending the harmful conditions} */
    default double cleansing() {
        return minor();
    }

    /**
     * {@return the worth of a hero's ordinary turn, as a unit: a resource that is worth half a turn is {@code 0.5 * averageTurn()}. For an effect
     * that grants a turn, use {@link #extraTurn}}
     *
     * @since 1.2
     */
    default double averageTurn() {
        return strike(Strike.PLAIN);
    }
}
