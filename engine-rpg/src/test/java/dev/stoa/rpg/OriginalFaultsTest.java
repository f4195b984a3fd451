package dev.stoa.rpg;

import static dev.stoa.rpg.Sample.monster;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.game.RefusedException;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
import org.junit.jupiter.api.Test;

/** Faults of the exercise that the game comes from. Its other faults are ruled out by the property tests. */
class OriginalFaultsTest {
    @Test
    void anEquippedWeaponAddsToTheAttack() {
        assertThat(Playtable.grid("ana").fightWith().play("attack:1").said).contains("ana attacks: ogre takes 60.");
        assertThat(Playtable.grid("ana").fightWith("sword").play("attack:1").said)
                .contains("ana attacks: ogre takes 100.");
    }

    @Test
    void equippedArmorLessensAHit() {
        assertThat(Playtable.grid("ana").fightWith().play("attack:1").said).contains("ogre attacks: ana takes 100.");
        assertThat(Playtable.grid("ana").fightWith("mail", "shield").play("attack:1").said)
                .contains("ogre attacks: ana takes 70 (30 blocked).");
    }

    @Test
    void aSpellNeedsItsMagic() {
        Playtable table = Playtable.grid("ana").fightWith("hail").play("cast:hail:1");

        assertThat(table.ana().magic()).isEqualTo(100 - 80 + 30);
        assertThatThrownBy(() -> table.play("cast:hail:1"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("needs 30 more magic");
        assertThatThrownBy(() -> table.play("repeat")).isInstanceOf(RefusedException.class);
    }

    @Test
    void aSpellWearsOff() {
        Playtable table = Playtable.grid("ana").fightWith("hail").play("cast:hail:1", "attack:1", "attack:1");

        assertThat(table.said)
                .filteredOn(line -> line.startsWith("ogre"))
                .containsExactly(
                        "ogre attacks: ana takes 50.", "ogre attacks: ana takes 50.", "ogre attacks: ana takes 100.");
    }

    @Test
    void sellingWhatOneDoesNotOwnPaysNothing() {
        Playtable table = Playtable.grid("ana+bo").play("move:east", "buy:ana:sword", "sell:ana:sword");

        assertThatThrownBy(() -> table.play("sell:ana:sword")).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> table.play("sell:bo:pike")).isInstanceOf(RefusedException.class);
        assertThat(table.adventure.money()).isEqualTo(2 * 800 - 200 + 100);
    }

    @Test
    void pastTheTopLevelMonstersAreScaledUp() {
        Playtable table = Playtable.grid(
                        "ana", Sample.hero("ana").with(HeroKind::level, 41).build())
                .fightWith();

        assertThat(table.monster(1).level()).isEqualTo(41);
        assertThat(table.monster(1).health()).isEqualTo(11_000);
        assertThat(table.monster(1).maxDamage()).isEqualTo(1_100);
    }

    @Test
    void inAGapBetweenLevelsTheNearestMonsterIsScaled() {
        Playtable table = Playtable.grid(
                        "ana",
                        Sample.hero("ana").with(HeroKind::level, 7).build(),
                        monster("giant")
                                .with(MonsterKind::level, 9)
                                .with(MonsterKind::health, 3000)
                                .build())
                .fightWith();

        assertThat(table.monster(1).name()).isEqualTo("giant");
        assertThat(table.monster(1).health()).isEqualTo(2500);
    }
}
