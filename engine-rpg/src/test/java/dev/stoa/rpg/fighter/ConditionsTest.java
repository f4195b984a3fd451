package dev.stoa.rpg.fighter;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.spi.Modifier;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConditionsTest {
    private final Conditions conditions = new Conditions();

    private List<Integer> poison() {
        return List.of(
                conditions.amount(Modifier.LOSES_HEALTH),
                conditions.active().get(0).rounds());
    }

    @Test
    void theStrongerHoldsAndOfTwoEqualOnesTheLonger() {
        conditions.add(Sample.condition("poisoned"), 10, 2);
        conditions.add(Sample.condition("poisoned"), 5, 9);
        conditions.add(Sample.condition("poisoned"), 10, 1);
        assertThat(poison()).containsExactly(10, 2);

        conditions.add(Sample.condition("poisoned"), 10, 3);
        assertThat(poison()).containsExactly(10, 3);

        conditions.add(Sample.condition("poisoned"), 11, 1);
        assertThat(poison()).containsExactly(11, 1);
    }

    @Test
    void aCounterSuspendsATraitUntilItWearsOff() {
        conditions.addTrait(Sample.condition("evasive"), 30);
        conditions.add(Sample.condition("pinned"), 10, 1);
        assertThat(conditions.active())
                .map(ConditionsView.Active::condition)
                .containsExactly(Sample.condition("pinned"));

        conditions.wearOff();
        assertThat(conditions.active())
                .map(ConditionsView.Active::condition)
                .containsExactly(Sample.condition("evasive"));
    }

    @Test
    void clearingLeavesNoTraceThatWouldOutdoAWeakerOne() {
        conditions.add(Sample.condition("poisoned"), 50, 5);
        conditions.clear();
        assertThat(conditions.active()).isEmpty();

        conditions.add(Sample.condition("poisoned"), 5, 1);
        assertThat(poison()).containsExactly(5, 1);
    }

    @Test
    void differentConditionsAddUpAndTwoThatSuspendEachOtherBothRest() {
        conditions.add(Sample.condition("chilled"), 30, 1);
        conditions.add(
                a(Condition.class, "numb")
                        .withAll(Condition::modifiers, Modifier.DEALS_LESS)
                        .withSome(Condition::suspendedBy, "hot")
                        .build(),
                20,
                1);
        assertThat(conditions.amount(Modifier.DEALS_LESS)).isEqualTo(50);

        conditions.add(
                a(Condition.class, "hot")
                        .withSome(Condition::suspendedBy, "numb")
                        .build(),
                0,
                1);
        assertThat(conditions.active()).map(each -> each.condition().id()).containsExactly("chilled");
    }
}
