package dev.stoa.rpg.fighter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.rpg.content.Condition;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConditionsTest {
    private final Conditions conditions = new Conditions();

    private List<Integer> poison() {
        return List.of(conditions.amount(Condition.POISONED), conditions.roundsLeft(Condition.POISONED));
    }

    @Test
    void theStrongerHoldsAndOfTwoEqualOnesTheLonger() {
        conditions.add(Condition.POISONED, 10, 2);
        conditions.add(Condition.POISONED, 5, 9);
        conditions.add(Condition.POISONED, 10, 1);
        assertThat(poison()).containsExactly(10, 2);

        conditions.add(Condition.POISONED, 10, 3);
        assertThat(poison()).containsExactly(10, 3);

        conditions.add(Condition.POISONED, 11, 1);
        assertThat(poison()).containsExactly(11, 1);
    }

    @Test
    void aCounterSuspendsATraitUntilItWearsOff() {
        conditions.addTrait(Condition.EVASIVE, 30);
        conditions.add(Condition.PINNED, 10, 1);
        assertThat(conditions.active()).containsExactly(Condition.PINNED);

        conditions.wearOff();
        assertThat(conditions.active()).containsExactly(Condition.EVASIVE);
    }

    @Test
    void clearingLeavesNoTraceThatWouldOutdoAWeakerOne() {
        conditions.add(Condition.POISONED, 50, 5);
        conditions.clear();
        assertThat(conditions.active()).isEmpty();

        conditions.add(Condition.POISONED, 5, 1);
        assertThat(poison()).containsExactly(5, 1);
    }
}
