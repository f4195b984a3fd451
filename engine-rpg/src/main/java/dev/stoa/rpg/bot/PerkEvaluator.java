package dev.stoa.rpg.bot;

import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.party.HeroView;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Rates perks for one hero, each as the percentage by which it would make them stronger. */
final class PerkEvaluator {
    private final HeroView hero;
    private final BotProfile profile;
    private final double casting;

    PerkEvaluator(HeroView hero, BotProfile profile) {
        this.hero = hero;
        this.profile = profile;
        casting = hero.inventory().spells().isEmpty() ? 0 : PurchaseAdvisor.casting(hero);
    }

    Perk best(List<Perk> offered) {
        return Collections.max(offered, Comparator.comparingDouble(this::rate));
    }

    private double rate(Perk perk) {
        double rating = 500.0 * perk.defence() / hero.maxHealth();
        for (Stat stat : Stat.values()) {
            rating += perk.stats().getOrDefault(stat, 0) * ofPoint(stat);
        }
        for (Effect effect : perk.effects()) {
            rating += ofEffect(effect) * timesInAFight(perk.when());
        }
        return rating;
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

    private double timesInAFight(Perk.Trigger moment) {
        return switch (moment) {
            case START, VICTORY -> 1;
            case ATTACK -> 3 * (1 - casting);
            case CAST -> 3 * casting;
            case GUARD -> profile.guards() ? 0.6 : 0;
        };
    }

    private double ofEffect(Effect effect) {
        int reached = effect.on() == Effect.Aim.FOES || effect.on() == Effect.Aim.ALLIES ? 2 : 1;
        if (effect instanceof Effect.Damage damage) {
            return reached * damage.percent() * 0.2;
        }
        if (effect instanceof Effect.Heal heal) {
            return reached * heal.percent() * 1.4;
        }
        if (effect instanceof Effect.Refresh refresh) {
            return reached * refresh.percent() * casting;
        }
        if (effect instanceof Effect.Status status) {
            // Poison takes a share of full health, where the other conditions change a share of one blow.
            double weight = status.condition() == Condition.POISONED ? 2 : 0.16;
            return reached * status.amount() * Math.min(2, status.rounds()) * weight;
        }
        return 1;
    }
}
