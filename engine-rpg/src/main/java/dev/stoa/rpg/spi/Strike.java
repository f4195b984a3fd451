package dev.stoa.rpg.spi;

/**
 * A use of a fighter's attack, before the {@link DamageFormula} has made a {@link Blow} of it.
 *
 * @param percent the percentage of a plain attack's raw damage
 * @param pierce the percentage of defence that it ignores
 * @param sure whether it cannot be dodged
 */
public record Strike(int percent, int pierce, boolean sure) {
    /** A plain attack. */
    public static final Strike PLAIN = new Strike(100, 0, false);
}
