package dev.stoa.rpg.market;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.effects.Heal;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.Strike;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The hero casts in a quarter of their turns, and guards now and then. */
class EffectRatingTest {
    private static final double CLOSE = 1e-9;

    private final EffectRating rating = new EffectRating(Sample.CONDITIONS, 0.25, true);

    private static Effect effect(Effect.Aim on, int chance, ToDoubleFunction<Appraisal> worth) {
        Effect effect = mock(Effect.class);
        when(effect.on()).thenReturn(on);
        when(effect.chance()).thenReturn(chance);
        when(effect.worth(any())).thenAnswer(call -> worth.applyAsDouble(call.getArgument(0)));
        return effect;
    }

    private double onAll(ToDoubleFunction<Appraisal> worth) {
        return rating.of(List.of(effect(Effect.Aim.FOES, 100, worth)));
    }

    @Test
    void eachKindOfOutcomeHasItsWeight() {
        assertThat(onAll(Appraisal::minor)).isOne();
        assertThat(onAll(each -> each.strike(Strike.of(50)))).isCloseTo(20, within(CLOSE));
        assertThat(onAll(each -> each.healing(10))).isCloseTo(28, within(CLOSE));
        assertThat(onAll(each -> each.magic(10))).isCloseTo(5, within(CLOSE));
    }

    @Test
    void poisonOutweighsOtherConditionsAndOnlyTwoRoundsCount() {
        assertThat(onAll(each -> each.condition("poisoned", 10, 5))).isCloseTo(80, within(CLOSE));
        assertThat(onAll(each -> each.condition("taunting", 10, 5))).isCloseTo(6.4, within(CLOSE));
    }

    @ParameterizedTest
    @CsvSource({"TARGET, 100, 14", "ALLIES, 100, 28", "FOES, 25, 7"})
    void anEffectCountsByItsReachAndItsChance(Effect.Aim on, int chance, double expected) {
        assertThat(rating.of(List.of(effect(on, chance, each -> each.healing(10)))))
                .isCloseTo(expected, within(CLOSE));
    }

    @ParameterizedTest
    @CsvSource({"START, 1", "HIT, 3", "ATTACK, 2.25", "CAST, 0.75", "STRUCK, 2", "GUARD, 0.6", "FAINT, 0.1"})
    void aTriggerCountsAsOftenAsItGoesOffInAFight(Moment moment, double times) {
        Trigger trigger = Sample.trigger(
                        moment,
                        a(Heal.class)
                                .with(Heal::on, Effect.Aim.SELF)
                                .with(Heal::percent, 10)
                                .build())
                .with(Trigger::chance, 50)
                .build();
        Perk perk = a(Perk.class, "knack").withAll(Perk::triggers, trigger).build();

        assertThat(rating.plus(100, perk)).isCloseTo(100 + 7 * times, within(CLOSE));
    }
}
