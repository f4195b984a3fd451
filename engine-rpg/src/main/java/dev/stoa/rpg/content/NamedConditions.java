package dev.stoa.rpg.content;

import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.List;

/** Finds the conditions that effects of any kind give, by hearing which they name when they are appraised. */
public final class NamedConditions {
    private NamedConditions() {}

    /** Their ids, in order. */
    public static List<String> in(List<Effect> effects) {
        List<String> named = new ArrayList<>();
        Appraisal listener = new Appraisal() {
            @Override
            public double minor() {
                return 0;
            }

            @Override
            public double condition(String condition, int amount, int rounds) {
                named.add(condition);
                return 0;
            }
        };
        effects.forEach(effect -> effect.worth(listener));
        return named;
    }
}
