package dev.stoa.rpg.bot;

import dev.stoa.rpg.combat.Blow;
import dev.stoa.rpg.combat.EffectResolver;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import java.util.List;

/** What effects and conditions are worth to the hero whose turn it is, in the currency of a {@link ThreatAssessment}. */
final class EffectEvaluator {
    private final FightView fight;
    private final EffectResolver effects;
    private final ThreatAssessment threats;

    EffectEvaluator(FightView fight, EffectResolver effects, ThreatAssessment threats) {
        this.fight = fight;
        this.effects = effects;
        this.threats = threats;
    }

    double of(List<Effect> steps, int target) {
        double value = 0;
        for (Effect effect : steps) {
            for (FighterView reached :
                    fight.reach(fight.hero(), effect, fight.monsters().get(target))) {
                value += reached instanceof HeroView hero
                        ? onHero(effect, hero)
                        : onMonster(effect, fight.monsters().indexOf(reached));
            }
        }
        return value;
    }

    private double onMonster(Effect effect, int place) {
        if (effect instanceof Effect.Damage damage) {
            return threats.of(
                    effects.strike(fight, fight.hero(), damage, fight.monsters().get(place)), place);
        }
        return effect instanceof Effect.Status status
                ? weaken(place, status.condition(), status.amount(), status.rounds())
                : 0;
    }

    private double onHero(Effect effect, HeroView hero) {
        if (effect instanceof Effect.Heal heal) {
            int gain = Math.min(hero.wounds(), effects.faded(fight, Amounts.percent(hero.maxHealth(), heal.percent())));
            return gain + rescue(hero, gain);
        }
        if (effect instanceof Effect.Refresh refresh
                && !hero.inventory().spells().isEmpty()) {
            return 0.8
                    * Math.min(
                            hero.maxMagic() - hero.magic(),
                            effects.faded(fight, Amounts.percent(hero.maxMagic(), refresh.percent())));
        }
        if (!(effect instanceof Effect.Status status) || hero.conditions().has(status.condition())) {
            return 0;
        }
        double later = Math.min(status.rounds() - 1, threats.rounds() / 2)
                * status.amount()
                / 100
                * threats.totalThreat()
                / fight.heroes().size();
        return switch (status.condition()) {
            case GUARDING, EVASIVE -> protect(hero, status.amount()) + later;
            case SHIELDING ->
                fight.heroes().stream()
                        .filter(ally -> !ally.equals(hero))
                        .mapToDouble(ally -> protect(ally, status.amount()) + later)
                        .sum();
            case EMPOWERED -> later;
            default -> 0;
        };
    }

    /** Stopping a percentage of what is about to hit a hero. */
    double protect(HeroView hero, int percent) {
        double worst = threats.worst(hero);
        boolean saves = worst >= hero.health() && worst * (100 - percent) / 100 < hero.health();
        return threats.danger(hero) * percent / 100 + (saves && fight.heroes().size() > 1 ? 0.25 * presence() : 0);
    }

    /** Giving health to a hero, beyond the health itself: it may keep them standing. */
    double rescue(HeroView hero, int gain) {
        double worst = threats.worst(hero);
        if (worst >= hero.health()) {
            return worst < hero.health() + gain ? gain * 0.5 + presence() : 0;
        }
        return hero.healthPercent() < 35 && threats.rounds() > 2 ? gain * 0.5 : 0;
    }

    /** What one more standing hero is worth for the rest of the fight. */
    private double presence() {
        return threats.totalThreat()
                * Math.min(4, threats.rounds())
                / fight.heroes().size();
    }

    double weaken(int place, Condition condition, int amount, int rounds) {
        MonsterView monster = fight.monsters().get(place);
        if (monster.conditions().has(condition)) {
            return 0;
        }
        double share = amount / 100.0;
        double later = Math.min(rounds - 1, threats.roundsToFell(place) * 0.7);
        double foiling = monster.move(0)
                        .foiledBy()
                        .filter(element -> element.condition() == condition)
                        .isPresent()
                ? threats.incoming(place) + 0.3 * threats.threat(place)
                : 0;
        Blow attack = threats.attack(place);
        return foiling
                + switch (condition) {
                    case CHILLED -> share * (threats.incoming(place) + later * threats.threat(place));
                    case STUNNED -> threats.incoming(place) + later * threats.threat(place);
                    case SCORCHED ->
                        threats.ofOpening(place, attack.defence() * share / attack.max(), rounds - 0.5)
                                + unshielding(monster, rounds);
                    case PINNED ->
                        threats.ofOpening(place, (100.0 - attack.chance()) * share / attack.chance(), rounds - 0.5);
                    case EXPOSED -> threats.ofOpening(place, share, rounds - 0.5);
                    case POISONED -> threats.ofOpening(place, share * threats.roundsToFell(place), rounds);
                    default -> 0;
                };
    }

    private double unshielding(MonsterView shielder, int rounds) {
        int shield = Math.min(90, shielder.conditions().amount(Condition.SHIELDING));
        double value = 0;
        for (int place = 0; shield > 0 && place < fight.monsters().size(); place++) {
            if (threats.threat(place) > 0 && fight.coverOf(fight.monsters().get(place)) > 0) {
                value = Math.max(value, threats.ofOpening(place, shield / (100.0 - shield), rounds - 0.5));
            }
        }
        return value;
    }
}
