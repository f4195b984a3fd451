package dev.stoa.rpg.bot;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.market.EffectRating;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.mechanics.FightRulings;
import dev.stoa.rpg.party.HeroView;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Rates perks for one hero, each as the percentage by which it would make them stronger. */
final class PerkEvaluator {
    private static final double NEARLY = 0.5;

    private final HeroView hero;
    private final EffectRating effects;
    private final double casting;
    private final Content content;

    PerkEvaluator(HeroView hero, BotProfile profile, Content content) {
        this.hero = hero;
        this.content = content;

        casting = hero.inventory().spells().isEmpty() ? 0 : PurchaseAdvisor.casting(hero);
        effects = new EffectRating(content, casting, profile.guards());
    }

    /**
     * What a skill with a price is worth depends on the fights ahead, which a rating cannot know. So the dice pick among those that are rated
     * nearly as high as the best, and simulations then tell how each one fares.
     */
    Perk best(List<Perk> offered, FightRulings rulings, Dice dice) {
        Perk best = Collections.max(offered, Comparator.comparingDouble(this::rate));
        return best.skill().filter(rulings::hasUnlimitedUses).isEmpty()
                ? best
                : dice.pick(offered.stream()
                        .filter(perk -> rate(perk) >= NEARLY * rate(best) || perk.equals(best))
                        .toList());
    }

    private double rate(Perk perk) {
        double rating = 500.0 * perk.defence() / hero.maxHealth();
        for (Stat stat : Stat.values()) {
            rating += perk.stats().getOrDefault(stat, 0) * ofPoint(stat);
        }
        rating += perk.skill()
                .map(id -> content.get(Ability.class, id))
                .map(skill -> effects.of(skill.effects()) * Math.sqrt(skill.uses()))
                .orElse(0.0);
        return effects.plus(rating, perk);
    }

    private double ofPoint(Stat stat) {
        return switch (stat) {
            case HEALTH -> 60.0 / hero.maxHealth();
            case MAGIC -> 50 * casting / Math.max(1, hero.maxMagic());
            case STRENGTH -> 110 * (1 - casting) / Math.max(1, hero.minDamage());
            case DEXTERITY -> 35 * casting / (hero.dexterity() + 50);
            case AGILITY -> 100.0 / (hero.agility() + 500);
        };
    }
}
