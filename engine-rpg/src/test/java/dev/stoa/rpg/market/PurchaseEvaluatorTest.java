package dev.stoa.rpg.market;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.party.Hero;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PurchaseEvaluatorTest {
    /** She casts in two turns of five, and has 400 health and 800 gold. */
    private final Hero mage = mage(101, 0);

    private final List<Hero> party = new ArrayList<>(List.of(mage));

    private static Hero mage(int magic, int agility) {
        return Sample.recruit(Sample.hero("mage")
                .with(HeroKind::strength, 40)
                .with(HeroKind::magic, magic)
                .with(HeroKind::agility, agility)
                .with(HeroKind::health, 400)
                .with(HeroKind::money, 800)
                .build());
    }

    private static Spell spell(String element, int damage, int magicCost) {
        return a(Spell.class, element + damage)
                .with(Spell::cost, 10)
                .with(Spell::element, element)
                .with(Spell::minDamage, damage - 10)
                .with(Spell::maxDamage, damage + 10)
                .with(Spell::magicCost, magicCost)
                .build();
    }

    private static Potion potion(int amount, Stat... stats) {
        return a(Potion.class, "potion")
                .with(Potion::cost, 50)
                .with(Potion::amount, amount)
                .withAll(Potion::stats, stats)
                .build();
    }

    private static Armor armor(int defence, int hands) {
        return a(Armor.class, "armor" + defence)
                .with(Armor::cost, 10)
                .with(Armor::defence, defence)
                .with(Armor::hands, hands)
                .build();
    }

    private double gain(Hero hero, Good good, int dearest) {
        Market market = new Market(
                List.of(a(Weapon.class, "dearest")
                        .with(Weapon::cost, dearest)
                        .with(Weapon::damage, 1)
                        .build()),
                Sample.RULES);
        return new PurchaseEvaluator(hero, party, market, Sample.content()).gainFrom(good);
    }

    private void assertGain(Good good, double expected) {
        assertThat(gain(mage, good, 100)).isCloseTo(expected, within(1e-9));
    }

    @Test
    void castingGrowsWithMagicUpToFourTurnsInFive() {
        assertThat(PurchaseAdvisor.casting(mage(0, 0))).isEqualTo(0.05);
        assertThat(PurchaseAdvisor.casting(mage)).isCloseTo(0.4, within(1e-9));
        assertThat(PurchaseAdvisor.casting(mage(5000, 0))).isEqualTo(0.8);
    }

    @Test
    void aWeaponCountsForTheTurnsWithoutSpellsAndItsDexterityForTheOthers() {
        assertGain(Sample.SWORD, 40 * 0.6);
        assertGain(
                a(Weapon.class, "fine")
                        .with(Weapon::cost, 1)
                        .with(Weapon::damage, 40)
                        .with(Weapon::pierce, 30)
                        .with(Weapon::accuracy, 20)
                        .with(Weapon::dexterity, 10)
                        .build(),
                (40 + 4) * 0.6 + 10 * 0.4 / 2);
    }

    @Test
    void aWeakWeaponsEdgeCountsForLess() {
        assertGain(
                a(Weapon.class, "pin")
                        .with(Weapon::cost, 1)
                        .with(Weapon::damage, 10)
                        .with(Weapon::pierce, 50)
                        .build(),
                (10 + 2) * 0.6);
    }

    @Test
    void aShieldThatFillsBothHandsCountsForLess() {
        assertGain(armor(20, 0), 26);
        assertGain(armor(20, 2), 16);
    }

    @Test
    void gearMustBeAFifthBetterThanWhatItReplaces() {
        mage.inventory().equip(armor(20, 0));
        assertGain(armor(23, 0), 0);
        assertGain(armor(30, 0), 13);
    }

    @Test
    void aSpellMayCostTwoThirdsOfTheMagic() {
        assertGain(spell("ice", 49, 68), 0);
        assertGain(spell("ice", 49, 67), 50 * 0.24);
    }

    @Test
    void theBestCasterIsAdvisedTheElementsThatThePartyLacks() {
        Hero apprentice = mage(50, 0);
        apprentice.inventory().add(spell("fire", 49, 1));
        party.add(apprentice);
        assertGain(spell("ice", 49, 1), 50 * 0.24);
        assertGain(spell("fire", 49, 1), 50 * 0.12);

        party.add(mage(102, 0));
        assertGain(spell("ice", 49, 1), 50 * 0.12);
    }

    @Test
    void aSpellMustBeAFifthBetterThanTheBestOfItsElement() {
        List.of(19, 49, 29).forEach(damage -> mage.inventory().add(spell("ice", damage, 1)));
        assertGain(spell("ice", 59, 1), 0);
        assertGain(spell("ice", 99, 1), 50 * 0.4 * 0.6);
    }

    @Test
    void statsAreBoughtOnlyWithMoneyThatNoGearNeeds() {
        Potion elixir = potion(5, Stat.STRENGTH, Stat.AGILITY);
        assertThat(gain(mage, elixir, 750)).isEqualTo(2);
        assertThat(gain(mage, elixir, 751)).isZero();
    }

    @Test
    void statsAreBoughtOnlyWhileTheyAddATwentieth() {
        Potion elixir = potion(5, Stat.STRENGTH, Stat.AGILITY);
        assertThat(gain(mage(101, 110), elixir, 100)).isEqualTo(2);
        assertThat(gain(mage(101, 111), elixir, 100)).isZero();
    }

    @Test
    void healingCountsFromASipUpToThreeFifthsOfTheHealth() {
        assertGain(potion(59, Stat.HEALTH), 0);
        assertGain(potion(60, Stat.HEALTH), 60 * 0.09);
        assertGain(potion(500, Stat.HEALTH), 240 * 0.09);
    }

    @Test
    void aHeroKeepsTwoHealingPotions() {
        Potion tonic = potion(100, Stat.HEALTH);
        mage.inventory().add(potion(100, Stat.MAGIC));
        mage.inventory().add(tonic);
        assertGain(tonic, 4.5);
        mage.inventory().add(tonic);
        assertGain(tonic, 0);
    }

    @Test
    void aHeroWithASpellKeepsOneMagicPotion() {
        Potion water = potion(50, Stat.MAGIC);
        assertGain(water, 0);
        mage.inventory().add(Sample.HAIL);
        assertGain(water, 50 * 0.4 * 0.12);
        mage.inventory().add(water);
        assertGain(water, 0);
    }
}
