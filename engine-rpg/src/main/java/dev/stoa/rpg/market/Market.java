package dev.stoa.rpg.market;

import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The goods on sale in one part of the world, and the terms of trade. */
public final class Market {
    private final List<Good> stock;

    private final int resale;
    private final int dearest;

    public Market(List<Good> stock, Rulebook rules) {
        this.stock = List.copyOf(stock);

        resale = rules.resale();
        dearest = stock.stream().mapToInt(Good::cost).max().orElse(0);
    }

    public List<Good> stock() {
        return stock;
    }

    /** The highest price in stock. */
    public int dearest() {
        return dearest;
    }

    /** Why a hero cannot buy a good, or null if they can. */
    public @Nullable String refusal(HeroView hero, Good good) {
        if (knows(hero, good)) {
            return "already known";
        }
        if (hero.level() < good.minLevel()) {
            return "from level " + good.minLevel();
        }
        return isWithinReach(hero, good) ? null : (good.cost() - hero.gold()) + " gold short";
    }

    /** Whether a hero has the level and the gold for a good. */
    static boolean isWithinReach(HeroView hero, Good good) {
        return good.minLevel() <= hero.level() && good.cost() <= hero.gold();
    }

    static boolean knows(HeroView hero, Good good) {
        return good instanceof Spell && hero.inventory().owns(good);
    }

    /** Gear is equipped as it is bought. */
    public void sellTo(Hero hero, Good good) {
        hero.inventory().pay(good.cost());
        hero.inventory().add(good);
        if (good instanceof Gear gear) {
            hero.inventory().equip(gear);
        }
    }

    public int offerFor(Good good) {
        return Amounts.percent(good.cost(), resale);
    }

    /** Takes a good that the hero owns. */
    public void buyFrom(Hero hero, Good good) {
        hero.inventory().remove(good);
        hero.inventory().earn(offerFor(good));
    }
}
