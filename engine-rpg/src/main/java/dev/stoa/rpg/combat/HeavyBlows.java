package dev.stoa.rpg.combat;

import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.Strike;

/** Tells the moves that are shown in capitals: those that strike everyone, or far harder than an attack. */
public final class HeavyBlows {
    /** As a percentage of an attack. */
    private static final int HEAVY = 150;

    private static final Appraisal WEIGHT = new Appraisal() {
        @Override
        public double minor() {
            return 0;
        }

        @Override
        public double strike(Strike strike) {
            return strike.percent();
        }
    };

    private HeavyBlows() {}

    public static boolean isHeavy(Effect effect) {
        return effect.worth(WEIGHT) >= (effect.on() == Effect.Aim.FOES ? 1 : HEAVY);
    }
}
