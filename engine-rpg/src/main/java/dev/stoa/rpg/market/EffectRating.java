package dev.stoa.rpg.market;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.Modifier;
import dev.stoa.rpg.spi.Strike;
import java.util.List;

/** Rates effects before any fight, as the percentage by which they would make one hero stronger. The weights are opinions. */
public final class EffectRating {
    private final Content content;
    private final double casting;
    private final boolean guards;

    /** Takes the share of the hero's turns that go on spells, and whether they ever guard. */
    public EffectRating(Content content, double casting, boolean guards) {
        this.content = content;
        this.casting = casting;
        this.guards = guards;
    }

    /** Adds to a rating. */
    public double plus(double rating, TriggerSource source) {
        double sum = rating;
        for (Trigger trigger : source.allTriggers()) {
            double times = timesInAFight(trigger.when())
                    * (trigger.chance() / 100.0)
                    * (trigger.only().isPresent() ? 0.5 : 1);
            for (Effect effect : trigger.effects()) {
                sum += of(effect) * times;
            }
        }
        return sum;
    }

    /** Of one use in a fight. */
    public double of(List<Effect> effects) {
        return effects.stream().mapToDouble(this::of).sum();
    }

    private double timesInAFight(Moment moment) {
        return switch (moment) {
            case START, VICTORY -> 1;
            case ROUND, HIT -> 3;
            case ATTACK -> 3 * (1 - casting);
            case CAST -> 3 * casting;
            case STRUCK -> 2;
            case SIGNAL -> 1.5;
            case GUARD -> guards ? 0.6 : 0;
            case FELL -> 0.6;
            case FAINT, FOE_GUARD -> 0.1;
        };
    }

    private double of(Effect effect) {
        int reached = effect.on() == Effect.Aim.FOES || effect.on() == Effect.Aim.ALLIES ? 2 : 1;
        return effect.chance()
                / 100.0
                * effect.worth(new Appraisal() {
                    @Override
                    public double minor() {
                        return 1;
                    }

                    @Override
                    public double strike(Strike strike) {
                        return reached * strike.percent() * 0.2;
                    }

                    @Override
                    public double averageTurn() {
                        return 20;
                    }

                    @Override
                    public double healing(int percent) {
                        return reached * percent * 1.4;
                    }

                    @Override
                    public double magic(int percent) {
                        return reached * percent * casting;
                    }

                    @Override
                    public double condition(String condition, int amount, int rounds) {
                        // Poison takes a share of full health, where the other conditions change a share of one blow.
                        boolean wears = content.get(Condition.class, condition)
                                .modifiers()
                                .contains(Modifier.LOSES_HEALTH);
                        return reached * amount * Math.min(2, rounds) * (wears ? 2 : 0.16);
                    }
                });
    }
}
