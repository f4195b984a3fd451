package dev.stoa.rpg.party;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.fighter.Conditions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HeroTest {
    private static final Rulebook RULES = a(Rulebook.class, "plain")
            .with(Rulebook::levelExperience, 10)
            .with(Rulebook::levelHeal, 50)
            .with(Rulebook::evenAgility, 300)
            .build();
    private static final HeroClass MONK = a(HeroClass.class, "warrior")
            .with(HeroClass::health, 100)
            .with(HeroClass::magic, 20)
            .with(HeroClass::strength, 3)
            .with(HeroClass::dexterity, 4)
            .with(HeroClass::agility, 5)
            .build();
    private static final HeroKind KIND = Sample.hero("ana")
            .with(HeroKind::health, 300)
            .with(HeroKind::magic, 80)
            .with(HeroKind::agility, 100)
            .build();
    private static final Perk TOUGH = a(Perk.class, "tough")
            .with(Perk::defence, 7)
            .with(Perk::ranks, 2)
            .with(Perk::stats, Map.of(Stat.HEALTH, 50))
            .build();

    private final Content content = Sample.content().with(MONK, KIND, TOUGH);
    private final Roster roster = new Roster(content, Sample.GRID, RULES, new GoodsCatalog(content, Sample.GRID));
    private final Hero ana = roster.recruit(KIND);

    @Test
    void aLevelTakesItsExperienceAndGivesTheClasssGains() {
        assertThat(ana.learn(9)).isZero();
        ana.hurt(290);
        ana.drain(80);

        assertThat(ana.learn(1)).isEqualTo(1);

        assertThat(List.of(ana.level(), ana.experience(), ana.experienceNeeded()))
                .containsExactly(2, 0, 20);
        assertThat(List.of(ana.strength(), ana.dexterity(), ana.agility())).containsExactly(63, 54, 105);
        assertThat(List.of(ana.health(), ana.maxHealth())).containsExactly(10 + 100 + 200, 400);
        assertThat(List.of(ana.magic(), ana.maxMagic())).containsExactly(20 + 50, 100);
    }

    @Test
    void levelsEndAtTheTop() {
        Hero veteran = roster.recruit(
                Sample.hero("old").with(HeroKind::level, Amounts.TOP_LEVEL - 1).build());
        assertThat(veteran.learn(Amounts.MOST)).isEqualTo(1);
    }

    @Test
    void healthAndMagicStopAtFull() {
        ana.hurt(75);
        ana.drain(30);
        assertThat(ana.healthPercent()).isEqualTo(75);
        assertThat(ana.gainFrom(
                        a(Potion.class, "water")
                                .with(Potion::cost, 1)
                                .with(Potion::amount, 50)
                                .withAll(Potion::stats, Stat.MAGIC)
                                .build(),
                        Stat.MAGIC))
                .isEqualTo(30);
        assertThat(ana.heal(100)).isEqualTo(75);
        assertThat(ana.refresh(100)).isEqualTo(30);
    }

    @Test
    void dodgeIsAgilitysShareOfItselfAndTheEvenFigure() {
        assertThat(ana.dodge()).isEqualTo(25);
    }

    @Test
    void twoWeaponsAddDamageAndDexterityButTheBetterEdgeCounts() {
        ana.inventory()
                .equip(a(Weapon.class, "left")
                        .with(Weapon::cost, 1)
                        .with(Weapon::damage, 10)
                        .with(Weapon::pierce, 30)
                        .with(Weapon::accuracy, 5)
                        .with(Weapon::dexterity, 2)
                        .build());
        ana.inventory()
                .equip(a(Weapon.class, "right")
                        .with(Weapon::cost, 1)
                        .with(Weapon::damage, 20)
                        .with(Weapon::pierce, 10)
                        .with(Weapon::accuracy, 25)
                        .with(Weapon::dexterity, 3)
                        .build());

        assertThat(List.of(ana.maxDamage(), ana.dexterity(), ana.pierce(), ana.accuracy()))
                .containsExactly(90, 55, 30, 25);
    }

    @Test
    void gearThatIsPutAwayIsKeptAndCountsNoMore() {
        ana.inventory().equip(Sample.MAIL);
        ana.inventory().unequip(Sample.MAIL);
        ana.inventory().unequip(Sample.SHIELD);

        assertThat(ana.inventory().spares()).containsExactly(Sample.MAIL);
        assertThat(ana.defence()).isZero();
    }

    @Test
    void aPerkIsTakenUpToItsRanks() {
        ana.take(TOUGH, Content.of());
        assertThat(ana.canTake(TOUGH)).isTrue();
        ana.take(TOUGH, Content.of());

        assertThat(ana.canTake(TOUGH)).isFalse();
        assertThat(List.of(ana.defence(), ana.maxHealth())).containsExactly(14, 400);
    }

    @Test
    void aPerkMayNeedALevelOrAClass() {
        assertThat(ana.canTake(a(Perk.class, "late").with(Perk::minLevel, 2).build()))
                .isFalse();
        assertThat(ana.canTake(a(Perk.class, "other")
                        .withAll(Perk::classes, "sorcerer")
                        .build()))
                .isFalse();
        assertThat(ana.canTake(
                        a(Perk.class, "own").withAll(Perk::classes, "warrior").build()))
                .isTrue();
    }

    @Test
    void aCopyHasAllThatTheHeroHas() {
        ana.take(TOUGH, Content.of());
        ana.inventory().equip(Sample.MAIL);
        ana.inventory().add(Sample.HAIL);
        ana.conditions().add(Sample.condition("poisoned"), 5, 2);

        Hero copy = Hero.copiesOf(List.of(ana)).get(0);

        assertThat(copy.perks()).containsExactly(TOUGH);
        assertThat(copy.inventory().all()).containsExactly(Sample.HAIL, Sample.MAIL);
        assertThat(List.of(copy.defence(), copy.maxHealth())).containsExactly(27, 350);
        assertThat(copy.conditions().save()).containsExactly(new Conditions.Timed("poisoned", 5, 2));
    }

    @Test
    void aClassWithNoHeroLeftIsFilledByAnother() {
        Scenario scenario = a(Scenario.class, "odd")
                .with(Scenario::rulebook, "plain")
                .withAll(Scenario::party, "paladin", "warrior")
                .build();
        assertThat(new Roster(content, scenario, RULES, new GoodsCatalog(content, Sample.GRID)).recommended())
                .map(HeroKind::id)
                .containsExactly("ana", "bo");
    }
}
