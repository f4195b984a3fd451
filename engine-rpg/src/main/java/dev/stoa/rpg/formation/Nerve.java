package dev.stoa.rpg.formation;

import dev.stoa.rpg.spi.Appraisal;
import java.util.Optional;

/** The party's one pool, which pays for pushes, pulls and abilities. */
final class Nerve {
    /** What a bot thinks that one point is worth, as a share of a turn: when the party has little, and when it has plenty. */
    private static final double SCARCE = 0.3;

    private static final double PLENTY = 0.12;
    private static final int ENOUGH = 3;

    private Nerve() {}

    static String price(int cost) {
        return cost == 0 ? "free" : cost + " nerve";
    }

    static Optional<String> refusal(FormationState state, int cost) {
        return state.nerve() < cost ? Optional.of("needs " + cost + " nerve") : Optional.empty();
    }

    static FormationState add(FormationState state, int change, FormationRules rules) {
        return state.withNerve(Math.max(0, Math.min(rules.mostNerve(), state.nerve() + change)));
    }

    static double worth(FormationState state, int change, Appraisal appraisal) {
        return change * (state.nerve() > ENOUGH ? PLENTY : SCARCE) * appraisal.averageTurn();
    }

    static double worth(int gain, Appraisal appraisal) {
        return gain * SCARCE * appraisal.averageTurn();
    }
}
