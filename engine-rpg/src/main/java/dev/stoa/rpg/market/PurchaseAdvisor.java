package dev.stoa.rpg.market;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.party.HeroView;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks a hero's most useful next purchase. The market screen suggests it, and the bots follow it. */
public final class PurchaseAdvisor {
    private final Content content;
    private final Predicate<Good> wanted;

    /** Takes the goods that may be advised at all. */
    public PurchaseAdvisor(Content content, Predicate<Good> wanted) {
        this.content = content;
        this.wanted = wanted;
    }

    /** Advises any good that costs at most some gold. */
    public static PurchaseAdvisor within(Content content, long gold) {
        return new PurchaseAdvisor(content, good -> good.cost() <= gold);
    }

    /** A good, and who should buy it. */
    public record Advice(HeroView hero, Good good) {}

    /** Picks for some heroes who share a purse. Gives null if nothing that they can buy is worth its price. */
    public @Nullable Advice advise(List<? extends HeroView> buyers, List<? extends HeroView> party, Market market) {
        Advice best = null;
        double bestValue = 0;
        for (HeroView hero : buyers) {
            PurchaseEvaluator evaluator = new PurchaseEvaluator(hero, party, market, content);
            for (Good good : market.stock()) {
                double gain = Market.isWithinReach(hero, good) ? evaluator.gainFrom(good) : 0;
                if (gain > 0 && wanted.test(good) && !Market.knows(hero, good)) {
                    double value = gain / Math.sqrt(good.cost() + 1.0);
                    if (value > bestValue) {
                        best = new Advice(hero, good);
                        bestValue = value;
                    }
                }
            }
        }
        return best;
    }

    /** Whether a hero would be much better off in some spare gear. */
    public boolean improves(HeroView hero, Gear gear, Market market) {
        return new PurchaseEvaluator(hero, List.of(hero), market, content).gainFrom(gear) > 0;
    }

    /** The share of their turns that a hero is likely to spend on spells. */
    public static double casting(HeroView hero) {
        double share = hero.maxMagic() / (hero.maxMagic() + 2.5 * hero.strength() + 1);
        return Math.min(0.8, 1.4 * share * share + 0.05);
    }
}
