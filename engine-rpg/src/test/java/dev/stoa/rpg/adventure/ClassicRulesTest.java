package dev.stoa.rpg.adventure;

import static dev.stoa.rpg.Sample.hero;
import static dev.stoa.rpg.Sample.monster;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.RefusedException;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.party.Hero;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClassicRulesTest {
    @Test
    void theRecommendedPartyIsOneActionAway() {
        Playtable table = Playtable.grid("choose");

        assertThat(table.game.view().menu().orElseThrow().items().get(0).actionId())
                .contains("start");
        assertThat(table.play("start").adventure.heroes()).extracting(Hero::id).containsExactly("ana", "bo", "cy");
    }

    @Test
    void heroesCanBePickedAndDroppedUpToThree() {
        Playtable table = Playtable.grid("choose", hero("di").build()).play("pick:di", "pick:ana", "pick:bo");

        assertThatThrownBy(() -> table.play("pick:cy")).hasMessageContaining("the party is full");
        assertThat(table.play("drop:ana", "start").adventure.heroes())
                .extracting(Hero::id)
                .containsExactly("di", "bo");
    }

    @Test
    void aMarketAsksForTheMoneyAndTheLevel() {
        Playtable table = Playtable.grid("ana");
        assertThatThrownBy(() -> table.play("buy:ana:pike")).isInstanceOf(RefusedException.class);
        table.play("move:east", "buy:ana:pike", "buy:ana:pike");

        assertThatThrownBy(() -> table.play("buy:ana:pike")).hasMessageContaining("100 gold short");
        assertThatThrownBy(() -> table.play("buy:ana:relic")).hasMessageContaining("from level 5");
    }

    @Test
    void gearThatDoesNotFitSaysWhatItReplaces() {
        Playtable table = Playtable.grid("ana").play("move:east", "buy:ana:sword", "buy:ana:shield");

        assertThat(table.game.actions())
                .extracting(Action::label)
                .contains("Buy pike for ana, 300 gold in place of sword and shield");
        table.play("buy:ana:pike");
        assertThat(table.ana().inventory().spares()).containsExactly(Sample.SWORD, Sample.SHIELD);
        assertThat(table.play("sell-spares").ana().inventory().money()).isEqualTo(200 + 150);
    }

    @Test
    void theTradersAdviceArmsAHeroWithinTheirMeans() {
        Playtable table = Playtable.grid("ana").play("move:east", "buy-advised");

        assertThat(table.ana().inventory().equipment().all()).contains(Sample.PIKE, Sample.MAIL);
        assertThat(table.ana().inventory().money()).isBetween(0, 350);
        assertThat(table.enabled()).doesNotContain("buy-advised");
    }

    @Test
    void aPotionIsUsedOnceAndNeverWasted() {
        Playtable table =
                Playtable.grid("ana").play("move:east", "buy:ana:elixir", "buy:ana:tonic", "drink:ana:elixir");

        assertThat(List.of(table.ana().strength(), table.ana().agility())).containsExactly(65, 5);
        assertThatThrownBy(() -> table.play("drink:ana:elixir")).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> table.play("drink:ana:tonic")).hasMessageContaining("nothing to restore");
    }

    @Test
    void changingGearBeforeAnAttackIsFree() {
        Playtable table = Playtable.grid("ana").fightWith("sword", "pike").play("equip:ana:sword");

        assertThat(table.adventure.fight().round()).isEqualTo(1);
        assertThat(table.ana().minDamage()).isEqualTo(100);
    }

    @Test
    void eachHeroFacesOneMonsterAndOneSurvivorWins() {
        Playtable table = Playtable.grid(
                        "ana+bo", hero("ana").with(HeroKind::strength, 5000).build())
                .fightWith();

        assertThat(table.enabled()).containsExactly("attack:1");
        table.play("attack:1").playOut("attack:2");
        assertThat(table.adventure.statistics().wins()).isEqualTo(1);
        assertThat(table.adventure.heroes()).extracting(Hero::health).containsExactly(400, 200);
        assertThat(table.ana().inventory().money()).isEqualTo(800 + 2 * 40);
    }

    @Test
    void aDefeatCostsHalfTheMoneyAndTheGameGoesOn() {
        Playtable table = Playtable.grid("ana").fightWith().playOut("attack:1");

        assertThat(table.ana().inventory().money()).isEqualTo(400);
        assertThat(table.ana().health()).isEqualTo(200);
        assertThat(table.game.outcome()).isEmpty();
    }

    @Test
    void aLevelTakes140TimesTheLevelAndRaisesStatsByClass() {
        Playtable table = Playtable.grid(
                        "ana",
                        hero("ana").with(HeroKind::experience, 125).build(),
                        monster("ogre").with(MonsterKind::health, 1).build())
                .fightWith()
                .play("attack:1");
        Hero ana = table.ana();

        assertThat(List.of(ana.level(), ana.experience(), ana.experienceNeeded()))
                .containsExactly(2, 5, 280);
        assertThat(List.of(ana.strength(), ana.dexterity(), ana.agility())).containsExactly(79, 58, 15);
    }

    @Test
    void regenerationFadesInALongFight() {
        Playtable table = Playtable.grid(
                        "ana",
                        monster("ogre")
                                .with(MonsterKind::minDamage, 31)
                                .with(MonsterKind::maxDamage, 31)
                                .build())
                .fightWith();
        List<Integer> losses = new ArrayList<>();
        for (int round = 1; round <= 13; round++) {
            int before = table.ana().health();
            losses.add(before - table.play("attack:1").ana().health());
        }

        assertThat(losses).containsExactly(1, 1, 1, 1, 1, 1, 6, 11, 16, 21, 26, 31, 31);
    }

    @Test
    void exhaustionEndsAFightInWhichNobodyCanBeHurt() {
        Playtable table = Playtable.grid(
                        "ana",
                        hero("ana").with(HeroKind::health, 1_000_000).build(),
                        monster("ogre")
                                .with(MonsterKind::health, 1_000_000)
                                .with(MonsterKind::defence, 1200)
                                .with(MonsterKind::dodge, 99)
                                .with(MonsterKind::minDamage, 0)
                                .with(MonsterKind::maxDamage, 0)
                                .build())
                .fightWith()
                .playOut("attack:1");

        assertThat(table.adventure.statistics().rounds()).isBetween(60, 70);
    }
}
