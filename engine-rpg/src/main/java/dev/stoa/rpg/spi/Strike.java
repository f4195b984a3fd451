package dev.stoa.rpg.spi;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A use of a fighter's attack, before the {@link DamageFormula} has made a {@link Blow} of it. Immutable.
 *
 * @since 1.1
 */
public final class Strike {
    /** A plain attack. */
    public static final Strike PLAIN = of(100);

    private final int percent;
    private final int pierce;
    private final boolean sure;

    private Strike(int percent, int pierce, boolean sure) {
        this.percent = percent;
        this.pierce = pierce;
        this.sure = sure;
    }

    /**
     * {@return a strike that meets defence and can be dodged}
     *
     * @param percent the percentage of a plain attack's raw damage
     */
    public static Strike of(int percent) {
        return new Strike(percent, 0, false);
    }

    /**
     * {@return a copy that ignores some defence}
     *
     * @param pierce the percentage of defence that it ignores
     */
    public Strike withPierce(int pierce) {
        return pierce == this.pierce ? this : new Strike(percent, pierce, sure);
    }

    /**
     * {@return a copy that is sure to hit, or is not}
     *
     * @param sure whether it cannot be dodged
     */
    public Strike withSure(boolean sure) {
        return sure == this.sure ? this : new Strike(percent, pierce, sure);
    }

    /** {@return the percentage of a plain attack's raw damage} */
    public int percent() {
        return percent;
    }

    /** {@return the percentage of defence that it ignores} */
    public int pierce() {
        return pierce;
    }

    /** {@return whether it cannot be dodged} */
    public boolean sure() {
        return sure;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Strike that && percent == that.percent && pierce == that.pierce && sure == that.sure;
    }

    @Override
    public int hashCode() {
        return Objects.hash(percent, pierce, sure);
    }

    @Override
    public String toString() {
        return "Strike[percent=" + percent + ", pierce=" + pierce + ", sure=" + sure + "]";
    }
}
