package dev.stoa.rpg.party;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Gear;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EquipmentTest {
    @Property(seed = "6")
    void twoHandsHoldNoMoreAndNothingIsLost(@ForAll long seed) {
        Dice dice = Dice.seeded(seed);
        Inventory inventory = Sample.recruit(Sample.ANA).inventory();
        for (int bought = 1; bought <= 12; bought++) {
            Gear gear = dice.pick(List.of(Sample.SWORD, Sample.KNIFE, Sample.PIKE, Sample.MAIL, Sample.SHIELD));
            inventory.add(gear);
            inventory.equip(gear);
            List<Gear> equipped = inventory.equipment().all();

            assertThat(equipped)
                    .contains(gear)
                    .filteredOn(Armor.class::isInstance)
                    .doesNotHaveDuplicates();
            assertThat(equipped.stream().mapToInt(Gear::hands).sum()).isLessThanOrEqualTo(2);
            assertThat(inventory.all()).hasSize(bought);
        }
    }

    @Test
    void twoWeaponsAddUpAndAShieldReplacesTheWeaker() {
        Hero ana = Sample.recruit(Sample.ANA, Sample.SWORD, Sample.KNIFE);

        assertThat(ana.minDamage()).isEqualTo(60 + 40 + 15);
        assertThat(ana.inventory().equipment().displacedBy(Sample.SHIELD)).containsExactly(Sample.KNIFE);
    }
}
