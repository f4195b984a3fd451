package dev.stoa.rpg.bot;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.market.EffectRating;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.party.HeroView;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Rates perks for one hero, each as the percentage by which it would make them stronger. */
final class PerkEvaluator {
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

    Perk best(List<Perk> offered) {
        return Collections.max(offered, Comparator.comparingDouble(this::rate));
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
