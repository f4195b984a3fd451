package dev.stoa.rpg.party;

import static dev.stoa.rpg.Sample.entry;
import static dev.stoa.rpg.Sample.object;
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
import org.junit.jupiter.api.Test;

class HeroTest {
    private static final Rulebook RULES =
            entry(Rulebook.class, "plain", "levelExperience", 10, "levelHeal", 50, "evenAgility", 300);
    private static final HeroClass MONK =
            entry(HeroClass.class, "warrior", "health", 100, "magic", 20, "strength", 3, "dexterity", 4, "agility", 5);
    private static final HeroKind KIND = Sample.hero("ana", "health", 300, "magic", 80, "agility", 100);
    private static final Perk TOUGH =
            entry(Perk.class, "tough", "defence", 7, "ranks", 2, "stats", object("health", 50));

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
        Hero veteran = roster.recruit(Sample.hero("old", "level", Amounts.TOP_LEVEL - 1));
        assertThat(veteran.learn(Amounts.MOST)).isEqualTo(1);
    }

    @Test
    void healthAndMagicStopAtFull() {
        ana.hurt(75);
        ana.drain(30);
        assertThat(ana.healthPercent()).isEqualTo(75);
        assertThat(ana.gainFrom(
                        entry(Potion.class, "water", "cost", 1, "amount", 50, "stats", List.of("magic")), Stat.MAGIC))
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
                .equip(entry(
                        Weapon.class, "left", "cost", 1, "damage", 10, "pierce", 30, "accuracy", 5, "dexterity", 2));
        ana.inventory()
                .equip(entry(
                        Weapon.class, "right", "cost", 1, "damage", 20, "pierce", 10, "accuracy", 25, "dexterity", 3));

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
        ana.take(TOUGH);
        assertThat(ana.canTake(TOUGH)).isTrue();
        ana.take(TOUGH);

        assertThat(ana.canTake(TOUGH)).isFalse();
        assertThat(List.of(ana.defence(), ana.maxHealth())).containsExactly(14, 400);
    }

    @Test
    void aPerkMayNeedALevelOrAClass() {
        assertThat(ana.canTake(entry(Perk.class, "late", "minLevel", 2))).isFalse();
        assertThat(ana.canTake(entry(Perk.class, "other", "classes", List.of("sorcerer"))))
                .isFalse();
        assertThat(ana.canTake(entry(Perk.class, "own", "classes", List.of("warrior"))))
                .isTrue();
    }

    @Test
    void aCopyHasAllThatTheHeroHas() {
        ana.take(TOUGH);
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
        Scenario scenario = entry(Scenario.class, "odd", "rulebook", "plain", "party", List.of("paladin", "warrior"));
        assertThat(new Roster(content, scenario, RULES, new GoodsCatalog(content, Sample.GRID)).recommended())
                .map(HeroKind::id)
                .containsExactly("ana", "bo");
    }
}
