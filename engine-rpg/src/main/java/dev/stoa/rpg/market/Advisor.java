package dev.stoa.rpg.market;

import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.party.Hero;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Picks a hero's most useful next purchase. The market screen suggests it and the bots follow it. Its weights are
 * opinions, not rules: they turn every good into points of damage a round.
 */
public final class Advisor {
    private static final double DEFENCE_WEIGHT = 1.3;
    private static final double WORTHWHILE = 0.2;
    private static final int HEALING_KEPT = 2;

    private final Predicate<Good> wanted;

    /** Takes the goods that may be advised at all. */
    public Advisor(Predicate<Good> wanted) {
        this.wanted = wanted;
    }

    public @Nullable Good advise(Hero hero, List<Hero> party, Market market) {
        Good best = null;
        double bestValue = 0;
        double casting = casting(hero);
        for (Good good : market.stock()) {
            if (good.cost() <= hero.inventory().money() && good.minLevel() <= hero.level() && wanted.test(good)) {
                double gain = gain(hero, party, good, casting);
                double value = gain <= 0 ? 0 : gain / Math.sqrt(good.cost() + 1.0);
                if (value > bestValue) {
                    best = good;
                    bestValue = value;
                }
            }
        }
        return best;
    }

    /** The share of their turns that a hero is likely to spend on spells. */
    public static double casting(Hero hero) {
        double share = hero.maxMagic() / (hero.maxMagic() + 2.5 * hero.strength() + 1);
        return Math.min(0.8, 1.4 * share * share + 0.05);
    }

    private double gain(Hero hero, List<Hero> party, Good good, double casting) {
        if (good instanceof Gear gear) {
            return gearGain(hero, gear, casting);
        }
        return good instanceof Spell spell
                ? spellGain(hero, party, spell, casting)
                : potionGain(hero, (Potion) good, casting);
    }

    private static double gearGain(Hero hero, Gear gear, double casting) {
        double lost = 0;
        for (Gear displaced : hero.inventory().equipment().displacedBy(gear)) {
            lost += worth(hero, displaced, casting);
        }
        double gain = worth(hero, gear, casting) - lost;
        return gain > lost * WORTHWHILE ? gain : 0;
    }

    private static double worth(Hero hero, Gear gear, double casting) {
        if (gear instanceof Weapon weapon) {
            double edge = (weapon.pierce() + weapon.accuracy()) * 0.002 * (hero.strength() + weapon.damage());
            return (weapon.damage() + edge) * (1 - casting) + weapon.dexterity() * casting * 0.6;
        }
        return ((Armor) gear).defence() * DEFENCE_WEIGHT;
    }

    private static double spellGain(Hero hero, List<Hero> party, Spell spell, double casting) {
        if (spell.magicCost() * 3L > hero.maxMagic() * 2L) {
            return 0;
        }
        double known = bestKnown(hero, spell.element());
        double power = power(spell);
        if (known > 0) {
            return power > known * (1 + WORTHWHILE) ? (power - known) * casting * 0.6 : 0;
        }
        boolean partyLacksIt = true;
        for (Hero other : party) {
            partyLacksIt &= bestKnown(other, spell.element()) == 0;
        }
        return power * (casting * 0.4 + (partyLacksIt ? 0.12 : 0));
    }

    private static double bestKnown(Hero hero, Element element) {
        double best = 0;
        for (Spell spell : hero.inventory().spells()) {
            best = spell.element() == element ? Math.max(best, power(spell)) : best;
        }
        return best;
    }

    private static double power(Spell spell) {
        return (spell.minDamage() + spell.maxDamage()) / 2.0 + 1;
    }

    private static double potionGain(Hero hero, Potion potion, double casting) {
        if (potion.lasting()) {
            // Past a few levels' worth, a stat potion is a chore for little return.
            boolean tells =
                    potion.amount() * 20L >= hero.strength() && hero.inventory().money() >= 2L * potion.cost();
            return tells ? potion.amount() * potion.stats().size() * 0.4 : 0;
        }
        Stat stat = potion.stats().contains(Stat.HEALTH) ? Stat.HEALTH : Stat.MAGIC;
        int carried = 0;
        for (Potion other : hero.inventory().potions()) {
            carried += other.stats().contains(stat) ? 1 : 0;
        }
        if (stat == Stat.HEALTH) {
            return carried < HEALING_KEPT
                    ? Math.min(potion.amount(), hero.maxHealth() * 0.6) * 0.09 / (carried + 1)
                    : 0;
        }
        return carried == 0 && !hero.inventory().spells().isEmpty()
                ? Math.min(potion.amount(), hero.maxMagic()) * casting * 0.12
                : 0;
    }
}
