package dev.stoa.rpg.market;

import dev.stoa.api.content.Content;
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

    /** Gives null if nothing that the hero can buy is worth its price. */
    public @Nullable Good advise(HeroView hero, List<? extends HeroView> party, Market market) {
        PurchaseEvaluator evaluator = new PurchaseEvaluator(hero, party, market, content);
        Good best = null;
        double bestValue = 0;
        for (Good good : market.stock()) {
            double gain = evaluator.gainFrom(good);
            if (gain > 0 && wanted.test(good) && market.refusal(hero, good) == null) {
                double value = gain / Math.sqrt(good.cost() + 1.0);
                if (value > bestValue) {
                    best = good;
                    bestValue = value;
                }
            }
        }
        return best;
    }

    /** The share of their turns that a hero is likely to spend on spells. */
    public static double casting(HeroView hero) {
        double share = hero.maxMagic() / (hero.maxMagic() + 2.5 * hero.strength() + 1);
        return Math.min(0.8, 1.4 * share * share + 0.05);
    }
}
