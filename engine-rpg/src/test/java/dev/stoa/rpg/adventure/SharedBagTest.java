package dev.stoa.rpg.adventure;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.Sample.monster;
import static dev.stoa.rpg.Sample.trigger;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.game.Metrics;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Requirement;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Site;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each hero brings 800 gold and strikes for 60; an ogre strikes for 100. */
class SharedBagTest {
    @Test
    void onePurseAndOneBagServeEveryoneAndSurviveASave() {
        Playtable table = Playtable.trail("ana+bo").play("buy:ana:tonic", "buy:bo:pike");

        assertThat(table.adventure.money()).isEqualTo(1600 - 50 - 300);
        assertThat(table.adventure.hero("bo").inventory().potions()).hasSize(1);
        assertThat(table.restored().snapshot()).isEqualTo(table.game.snapshot());
        assertThat(Metrics.of(table.restored())).containsEntry("money", 1250L);
    }

    @Test
    void gearAndSpellsCanBeHandedOver() {
        Playtable table = Playtable.trail("ana+bo")
                .play("buy:ana:sword", "buy:ana:hail", "give:ana:sword:bo", "give:ana:hail:bo");

        assertThat(table.ana().inventory().all()).isEmpty();
        assertThat(table.adventure.hero("bo").minDamage()).isEqualTo(100);
        assertThat(table.adventure.hero("bo").spells()).containsExactly(Sample.HAIL);
    }

    @Test
    void aPotionForAnotherTakesTheTurnOfTheOneWhoGivesIt() {
        Playtable table = Playtable.trail("ana+bo").play("buy:ana:tonic").stepOn(Site.Kind.MONSTERS, "ogre");
        table.adventure.hero("bo").hurt(150);

        table.play("drink:bo:tonic");

        assertThat(table.adventure.hero("bo").wounds()).isEqualTo(50);
        assertThat(table.adventure.fight().hero().id()).isEqualTo("bo");
    }

    @Test
    void theOrderIsFreeAndLasts() {
        Playtable table =
                Playtable.trail("ana+bo+cy").stepOn(Site.Kind.MONSTERS, "ogre").play("switch:cy", "attack:1");
        assertThat(table.enabled()).contains("switch:bo").doesNotContain("switch:cy");
        assertThat(table.restored().view().body()).isEqualTo(table.game.view().body());

        table.play("attack:1", "attack:1", "attack:1");

        assertThat(table.said)
                .filteredOn(line -> line.contains(" attacks"))
                .extracting(line -> line.split(" ")[0])
                .containsExactly("cy", "ana", "bo", "ogre", "cy");
        assertThat(table.play("flee", "move:east").adventure.fight().hero().id())
                .isEqualTo("cy");
    }

    @Test
    void aDefeatTakesItsShareOfThePurseOnce() {
        Playtable table = Playtable.trail(
                        "ana+bo",
                        monster("ogre")
                                .with(MonsterKind::health, 9000)
                                .with(MonsterKind::minDamage, 999)
                                .with(MonsterKind::maxDamage, 999)
                                .build())
                .stepOn(Site.Kind.MONSTERS, "ogre")
                .playOut("attack:1");

        assertThat(table.adventure.money()).isEqualTo(800);
    }

    @Test
    void oneWhoStoodIsNoWorseOffThanOneWhoFainted() {
        Playtable table = Playtable.trail(
                        "ana+bo",
                        a(Rulebook.class, "tactical")
                                .with(Rulebook::reviveAll, true)
                                .with(Rulebook::experience, 0)
                                .build(),
                        monster("ogre").with(MonsterKind::health, 1).build())
                .stepOn(Site.Kind.MONSTERS, "ogre");
        table.ana().hurt(390);
        table.adventure.hero("bo").hurt(400);

        table.play("attack:1");

        assertThat(table.adventure.heroes()).extracting(Hero::health).containsOnly(200);
    }

    @Test
    void aSkillLevelOffersSkillsAndOtherLevelsOnlyWhatCanWork() {
        Playtable table = Playtable.trail(
                        "ana",
                        a(Rulebook.class, "tactical")
                                .with(Rulebook::experience, 420)
                                .build(),
                        monster("ogre").with(MonsterKind::health, 1).build(),
                        Sample.trail()
                                .with(Scenario::perkChoices, 9)
                                .withAll(Scenario::sparePerks, "medic")
                                .build(),
                        a(Perk.class, "lore")
                                .with(Perk::stats, Map.of(Stat.MAGIC, 50))
                                .build(),
                        a(Perk.class, "echo")
                                .withAll(
                                        Perk::triggers,
                                        trigger(Moment.CAST, a(Damage.class).build())
                                                .build())
                                .build(),
                        a(Perk.class, "shatter")
                                .withAll(
                                        Perk::triggers,
                                        trigger(Moment.ATTACK, a(Damage.class).build())
                                                .withSome(
                                                        Trigger::only,
                                                        a(Requirement.class)
                                                                .withSome(Requirement::targetIs, "chilled")
                                                                .build())
                                                .build())
                                .build(),
                        a(Ability.class, "kick")
                                .withAll(Ability::effects, a(Damage.class).build())
                                .build(),
                        a(Perk.class, "kicker").withSome(Perk::skill, "kick").build())
                .stepOn(Site.Kind.MONSTERS, "ogre")
                .play("attack:1");

        assertThat(table.enabled()).containsExactly("perk:mighty");
        assertThat(table.play("perk:mighty").enabled()).containsExactly("perk:kicker");
        assertThat(table.play("perk:kicker", "move:west")
                        .stepOn(Site.Kind.MONSTERS, "king")
                        .play("skill:kick:1")
                        .enabled())
                .contains("ability:1")
                .doesNotContain("skill:kick:1");
        assertThat(table.restored().actions()).isEqualTo(table.game.actions());
    }
}
