package dev.stoa.rpg.market;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.party.HeroView;
import java.util.List;

/** What goods would add to one hero, in points of damage a round. The weights are opinions, not rules. */
final class PurchaseEvaluator {
    private static final double DEFENCE_WEIGHT = 1.3;
    /** A good must be this much better than what it replaces. */
    private static final double WORTHWHILE = 0.2;

    private static final int HEALING_KEPT = 2;

    private final HeroView hero;
    private final List<? extends HeroView> party;
    private final Market market;
    private final double casting;

    private final EffectRating effects;
    /** By the hands that it takes: the worth of what a new weapon or armor would replace, or -1 until asked. */
    private final double[] lostToWeapon = {-1, -1, -1};

    private final double[] lostToArmor = {-1, -1, -1};
    private int healing;
    private int refreshing;

    PurchaseEvaluator(HeroView hero, List<? extends HeroView> party, Market market, Content content) {
        this.hero = hero;
        this.party = party;
        this.market = market;
        casting = PurchaseAdvisor.casting(hero);
        effects = new EffectRating(content, casting, true);

        for (Potion potion : hero.inventory().potions()) {
            healing += potion.stats().contains(Stat.HEALTH) ? 1 : 0;
            refreshing += potion.stats().contains(Stat.MAGIC) ? 1 : 0;
        }
        // A shared bag has to serve everyone.
        healing /= hero.inventory().bagUsers();
        refreshing /= hero.inventory().bagUsers() == 1
                ? 1
                : (int) Math.max(
                        1,
                        party.stream()
                                .filter(other -> PurchaseAdvisor.casting(other) > 0.4)
                                .count());
    }

    double gainFrom(Good good) {
        if (good instanceof Weapon weapon) {
            return gear(weapon, lostToWeapon);
        }
        if (good instanceof Armor armor) {
            return gear(armor, lostToArmor);
        }
        return good instanceof Spell spell ? spell(spell) : potion((Potion) good);
    }

    private double gear(Gear gear, double[] lostByHands) {
        int hands = gear.hands();
        if (lostByHands[hands] < 0) {
            lostByHands[hands] = 0;
            for (Gear displaced : hero.inventory().equipment().displacedBy(gear)) {
                lostByHands[hands] += worth(displaced);
            }
        }
        double gain = worth(gear) - lostByHands[hands];
        return gain > lostByHands[hands] * WORTHWHILE ? gain : 0;
    }

    private double worth(Gear gear) {
        return figures(gear) + effects.plus(0, gear) * hero.strength() / 100;
    }

    private double figures(Gear gear) {
        if (gear instanceof Weapon weapon) {
            double edge = (weapon.pierce() + weapon.accuracy())
                    * 0.001
                    * Math.min(hero.strength() + weapon.damage(), 4 * weapon.damage());
            return (weapon.damage() + edge) * (1 - casting) + weapon.dexterity() * casting * 0.5;
        }
        // One who only defends never wins, so a shield that fills both hands counts for less.
        return ((Armor) gear).defence() * (gear.hands() == 2 ? 0.8 : DEFENCE_WEIGHT);
    }

    private double spell(Spell spell) {
        if (spell.magicCost() * 3L > hero.maxMagic() * 2L) {
            return 0;
        }
        double known = 0;
        for (Spell alike : hero.inventory().spellbook().of(spell.element())) {
            known = Math.max(known, power(alike));
        }
        if (known > 0) {
            return power(spell) > known * (1 + WORTHWHILE) ? (power(spell) - known) * casting * 0.6 : 0;
        }
        return power(spell) * (casting * 0.3 + (shouldBring(spell.element()) ? 0.12 : 0));
    }

    /** Whether the party lacks an element, and this hero is its best caster. */
    private boolean shouldBring(String element) {
        for (HeroView other : party) {
            if (other.maxMagic() > hero.maxMagic()
                    || !other.inventory().spellbook().of(element).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private double power(Spell spell) {
        double damage = (spell.minDamage() + spell.maxDamage()) / 2.0 + 1;
        return spell.effects().isEmpty() ? damage : damage * (1 + 3 * effects.of(spell.effects()) / 100);
    }

    private double potion(Potion potion) {
        if (!potion.effects().isEmpty()) {
            return hero.inventory().carries(potion) ? 0 : effects.of(potion.effects()) * 0.1;
        }
        if (potion.lasting()) {
            // Only money that no gear will need goes on stats, and only while a potion still makes a difference.
            int raised = potion.amount() * potion.stats().size();
            boolean tells = raised * 20L >= hero.strength() + hero.dexterity() + hero.agility();
            return tells && hero.inventory().money() - potion.cost() >= market.dearest() ? raised * 0.2 : 0;
        }
        if (potion.stats().contains(Stat.HEALTH)) {
            return healing < HEALING_KEPT ? restoring(potion, hero.maxHealth() * 0.6) * 0.09 / (healing + 1) : 0;
        }
        return refreshing == 0 && !hero.spells().isEmpty() ? restoring(potion, hero.maxMagic()) * casting * 0.12 : 0;
    }

    /** A sip is not worth a turn, however cheap it is. */
    private static double restoring(Potion potion, double room) {
        return potion.amount() * 4.0 < room ? 0 : Math.min(potion.amount(), room);
    }
}
