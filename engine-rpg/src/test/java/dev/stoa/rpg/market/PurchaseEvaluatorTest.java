package dev.stoa.rpg.market;

import static dev.stoa.rpg.Sample.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.party.Hero;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PurchaseEvaluatorTest {
    /** She casts in two turns of five, and has 400 health and 800 gold. */
    private final Hero mage = mage();

    private final List<Hero> party = new ArrayList<>(List.of(mage));

    private static Hero mage(Object... changes) {
        return Sample.recruit(Sample.hero(
                "mage",
                Sample.joined(new Object[] {"strength", 40, "magic", 101, "health", 400, "money", 800}, changes)));
    }

    private static Spell spell(String element, int damage, int magicCost) {
        return entry(
                Spell.class,
                element + damage,
                "cost",
                10,
                "element",
                element,
                "minDamage",
                damage - 10,
                "maxDamage",
                damage + 10,
                "magicCost",
                magicCost);
    }

    private static Potion potion(int amount, String... stats) {
        return entry(Potion.class, "potion", "cost", 50, "amount", amount, "stats", List.of(stats));
    }

    private static Armor armor(int defence, int hands) {
        return entry(Armor.class, "armor" + defence, "cost", 10, "defence", defence, "hands", hands);
    }

    private double gain(Hero hero, Good good, int dearest) {
        Market market = new Market(List.of(entry(Weapon.class, "dearest", "cost", dearest, "damage", 1)), Sample.RULES);
        return new PurchaseEvaluator(hero, party, market, Sample.content()).gainFrom(good);
    }

    private void assertGain(Good good, double expected) {
        assertThat(gain(mage, good, 100)).isCloseTo(expected, within(1e-9));
    }

    @Test
    void castingGrowsWithMagicUpToFourTurnsInFive() {
        assertThat(PurchaseAdvisor.casting(mage("magic", 0))).isEqualTo(0.05);
        assertThat(PurchaseAdvisor.casting(mage)).isCloseTo(0.4, within(1e-9));
        assertThat(PurchaseAdvisor.casting(mage("magic", 5000))).isEqualTo(0.8);
    }

    @Test
    void aWeaponCountsForTheTurnsWithoutSpellsAndItsDexterityForTheOthers() {
        assertGain(Sample.SWORD, 40 * 0.6);
        assertGain(
                entry(Weapon.class, "fine", "cost", 1, "damage", 40, "pierce", 30, "accuracy", 20, "dexterity", 10),
                (40 + 4) * 0.6 + 10 * 0.4 / 2);
    }

    @Test
    void aWeakWeaponsEdgeCountsForLess() {
        assertGain(entry(Weapon.class, "pin", "cost", 1, "damage", 10, "pierce", 50), (10 + 2) * 0.6);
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
        Hero apprentice = mage("magic", 50);
        apprentice.inventory().add(spell("fire", 49, 1));
        party.add(apprentice);
        assertGain(spell("ice", 49, 1), 50 * 0.24);
        assertGain(spell("fire", 49, 1), 50 * 0.12);

        party.add(mage("magic", 102));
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
        Potion elixir = potion(5, "strength", "agility");
        assertThat(gain(mage, elixir, 750)).isEqualTo(2);
        assertThat(gain(mage, elixir, 751)).isZero();
    }

    @Test
    void statsAreBoughtOnlyWhileTheyAddATwentieth() {
        Potion elixir = potion(5, "strength", "agility");
        assertThat(gain(mage("agility", 110), elixir, 100)).isEqualTo(2);
        assertThat(gain(mage("agility", 111), elixir, 100)).isZero();
    }

    @Test
    void healingCountsFromASipUpToThreeFifthsOfTheHealth() {
        assertGain(potion(59, "health"), 0);
        assertGain(potion(60, "health"), 60 * 0.09);
        assertGain(potion(500, "health"), 240 * 0.09);
    }

    @Test
    void aHeroKeepsTwoHealingPotions() {
        Potion tonic = potion(100, "health");
        mage.inventory().add(potion(100, "magic"));
        mage.inventory().add(tonic);
        assertGain(tonic, 4.5);
        mage.inventory().add(tonic);
        assertGain(tonic, 0);
    }

    @Test
    void aHeroWithASpellKeepsOneMagicPotion() {
        Potion water = potion(50, "magic");
        assertGain(water, 0);
        mage.inventory().add(Sample.HAIL);
        assertGain(water, 50 * 0.4 * 0.12);
        mage.inventory().add(water);
        assertGain(water, 0);
    }
}
