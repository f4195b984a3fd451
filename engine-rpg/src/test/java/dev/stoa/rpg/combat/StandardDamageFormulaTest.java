package dev.stoa.rpg.combat;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.Sample.hero;
import static dev.stoa.rpg.Sample.monster;
import static dev.stoa.rpg.Sample.recruit;
import static dev.stoa.rpg.Sample.spawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.DamageFormula;
import dev.stoa.rpg.spi.Strike;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StandardDamageFormulaTest {
    private static final int MOST = 500_000;

    private final DamageFormula formula = new StandardDamageFormula(Sample.RULES);

    private Blow strike(Fighter attacker, Fighter target) {
        return formula.strike(attacker, Strike.PLAIN, target, 0);
    }

    private static Hero armored(int defence, int agility) {
        return recruit(
                hero("ana").with(HeroKind::agility, agility).build(),
                a(Armor.class, "mail")
                        .with(Armor::cost, 0)
                        .with(Armor::defence, defence)
                        .build());
    }

    @Test
    void anAttackIsStrengthPlusWeaponLessDefence() {
        Blow blow = strike(
                recruit(Sample.ANA, Sample.SWORD),
                spawn(monster("ogre")
                        .with(MonsterKind::defence, 25)
                        .with(MonsterKind::dodge, 12)
                        .build()));

        assertThat(List.of(blow.chance(), blow.min(), blow.max())).containsExactly(88, 75, 75);
    }

    @Property(seed = "1")
    void moreDefenceOrAgilityNeverRaisesTheDamageTaken(
            @ForAll @IntRange(max = MOST) int damage,
            @ForAll @IntRange(max = MOST) int stat,
            @ForAll @IntRange(max = MOST) int more) {
        Monster ogre = spawn(monster("ogre")
                .with(MonsterKind::minDamage, damage / 2)
                .with(MonsterKind::maxDamage, damage)
                .build());
        Blow before = strike(ogre, armored(stat, stat));

        for (Blow after : List.of(strike(ogre, armored(stat + more, stat)), strike(ogre, armored(stat, stat + more)))) {
            assertThat(after.chance()).isLessThanOrEqualTo(before.chance());
            assertThat(after.min()).isLessThanOrEqualTo(before.min());
            assertThat(after.max()).isLessThanOrEqualTo(before.max());
        }
    }

    @Property(seed = "2")
    void aHitDealsATenthAndDodgeIsCapped(
            @ForAll @IntRange(max = MOST) int strength,
            @ForAll @IntRange(max = MOST) int defence,
            @ForAll @IntRange(max = 100) int dodge) {
        Monster ogre = spawn(monster("ogre")
                .with(MonsterKind::defence, defence)
                .with(MonsterKind::dodge, dodge)
                .build());
        Blow blow =
                strike(recruit(hero("ana").with(HeroKind::strength, strength).build()), ogre);

        assertThat(blow.chance()).isEqualTo(Math.max(25, 100 - dodge));
        assertThat(blow.min()).isGreaterThanOrEqualTo(Math.max(1, strength / 10));
        assertThat(strike(
                                recruit(hero("ana")
                                        .with(HeroKind::strength, strength + 7)
                                        .build()),
                                ogre)
                        .min())
                .isGreaterThanOrEqualTo(blow.min());
        assertThat(strike(ogre, armored(0, defence)).chance()).isGreaterThanOrEqualTo(25);
    }

    @Property(seed = "3")
    void aSpellLandsWithinItsRangeAndHigherWithDexterity(
            @ForAll @IntRange(max = MOST) int least,
            @ForAll @IntRange(max = MOST) int range,
            @ForAll @IntRange(max = MOST) int dexterity) {
        Spell spell = a(Spell.class, "hail")
                .with(Spell::cost, 0)
                .with(Spell::element, "ice")
                .with(Spell::minDamage, least)
                .with(Spell::maxDamage, least + range)
                .build();
        Monster ogre = spawn(monster("ogre").with(MonsterKind::defence, 1200).build());
        Blow blow = formula.spell(
                recruit(hero("ana").with(HeroKind::dexterity, dexterity).build()), spell, ogre, 0);
        Blow better = formula.spell(
                recruit(hero("ana").with(HeroKind::dexterity, dexterity + 50).build()), spell, ogre, 0);

        assertThat(blow.minRaw()).isBetween(least, better.minRaw());
        assertThat(better.maxRaw()).isBetween(blow.maxRaw(), least + range);
    }

    @Test
    void fireLowersDefenceAndLightningDodge() {
        Monster ogre = spawn(monster("ogre")
                .with(MonsterKind::defence, 40)
                .with(MonsterKind::dodge, 99)
                .build());
        ogre.conditions().add(Sample.condition("scorched"), 50, 1);
        ogre.conditions().add(Sample.condition("pinned"), 20, 1);
        Blow blow = strike(recruit(Sample.ANA), ogre);

        assertThat(List.of(blow.chance(), blow.min())).containsExactly(40, 40);
    }
}
