package dev.stoa.rpg.bot;

import dev.stoa.rpg.combat.Cause;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightOdds;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.Modifier;
import dev.stoa.rpg.spi.Strike;
import java.util.List;
import java.util.function.Function;

/** What effects and conditions are worth to the hero whose turn it is, in the currency of a {@link ThreatAssessment}. */
final class EffectEvaluator {
    private final FightView fight;
    private final CombatRules rules;
    private final FightOdds battle;
    private final ThreatAssessment threats;

    EffectEvaluator(FightView fight, CombatRules rules, ThreatAssessment threats) {
        this.fight = fight;
        this.rules = rules;
        this.battle = rules.in(fight);
        this.threats = threats;
    }

    double of(List<Effect> steps, int target) {
        return of(steps, target, Cause.NONE);
    }

    double of(FightAction<?> action) {
        return of(action.effects(), fight.targetOf(action), Cause.NONE)
                + action.worth(new OnHero(fight.hero(), Cause.NONE));
    }

    /** An ability, with what mechanics make of it. */
    double of(ActionView action) {
        return of(action.effects(), effect -> battle.reach(action, effect), Cause.NONE) + toMechanics(action);
    }

    double toMechanics(ActionView action) {
        return fight.rulings().isEmpty()
                ? 0
                : fight.rulings().worth(action, new OnHero(fight.hero(), Cause.NONE), battle);
    }

    double of(List<Effect> steps, int target, Cause cause) {
        return of(steps, fight.monsters().get(target), cause);
    }

    private double of(List<Effect> steps, FighterView target, Cause cause) {
        return of(steps, effect -> fight.sides().reach(fight.hero(), effect.on(), target), cause);
    }

    private double of(List<Effect> steps, Function<Effect, List<? extends FighterView>> reach, Cause cause) {
        double value = 0;
        for (Effect effect : steps) {
            for (FighterView reached : reach.apply(effect)) {
                Appraisal appraisal = reached instanceof HeroView hero
                        ? new OnHero(hero, cause)
                        : new OnMonster(fight.monsters().indexOf(reached), effect, cause);
                value += effect.chance() / 100.0 * effect.worth(appraisal);
            }
        }
        return value;
    }

    private final class OnMonster implements Appraisal {
        private final int place;
        private final Effect effect;
        private final Cause cause;

        OnMonster(int place, Effect effect, Cause cause) {
            this.effect = effect;
            this.cause = cause;
            this.place = place;
        }

        @Override
        public double minor() {
            return 0;
        }

        @Override
        public double blow(int percent) {
            return effect.blow(fight.hero(), fight.monsters().get(place), battle.after(cause))
                    .map(blow -> threats.of(blow, place))
                    .orElse(0.0);
        }

        @Override
        public double strike(Strike strike) {
            return threats.of(
                    battle.strikeOdds(fight.hero(), strike, fight.monsters().get(place)), place);
        }

        @Override
        public double condition(String condition, int amount, int rounds) {
            return weaken(place, rules.condition(condition), amount, rounds);
        }
    }

    private final class OnHero implements Appraisal {
        private final HeroView hero;
        private final Cause cause;

        OnHero(HeroView hero, Cause cause) {
            this.cause = cause;
            this.hero = hero;
        }

        @Override
        public double minor() {
            return 0;
        }

        @Override
        public double healing(int percent) {
            int gain = Math.min(hero.wounds(), battle.effectiveHealing(Amounts.percent(hero.maxHealth(), percent)));
            return gain + rescue(hero, gain);
        }

        @Override
        public double absorbing(int percent) {
            return Math.min(hero.wounds(), battle.effectiveHealing(Amounts.percent(cause.damage(), percent)));
        }

        @Override
        public double extraTurn() {
            return fight.mayGainTurn()
                    ? fight.targets().stream()
                            .mapToDouble(place -> threats.of(threats.attack(place), place))
                            .max()
                            .orElse(0)
                    : 0;
        }

        @Override
        public double averageTurn() {
            return threats.turn();
        }

        @Override
        public double magic(int percent) {
            return hero.spells().isEmpty()
                    ? 0
                    : 0.8
                            * Math.min(
                                    hero.maxMagic() - hero.magic(),
                                    battle.effectiveHealing(Amounts.percent(hero.maxMagic(), percent)));
        }

        @Override
        public double condition(String condition, int amount, int rounds) {
            double later = Math.min(rounds - 1, threats.rounds() / 2)
                    * amount
                    / 100
                    * threats.totalThreat()
                    / fight.heroes().size();
            double value = 0;
            for (Modifier modifier : hero.hasCondition(condition)
                    ? List.<Modifier>of()
                    : rules.condition(condition).modifiers()) {
                value += switch (modifier) {
                    case TAKES_LESS, DODGES_MORE -> protect(hero, amount) + later;
                    case SHIELDS_ALLIES ->
                        fight.heroes().stream()
                                .filter(ally -> !ally.equals(hero))
                                .mapToDouble(ally -> protect(ally, amount) + later)
                                .sum();
                    case DEALS_MORE -> later;
                    default -> 0;
                };
            }
            return value;
        }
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
        if (monster.hasCondition(condition.id())) {
            return 0;
        }
        double share = amount / 100.0;
        double later = Math.min(rounds - 1, threats.roundsToFell(place) * 0.7);
        Blow attack = threats.attack(place);
        double value = 0;
        for (Modifier modifier : condition.modifiers()) {
            value += switch (modifier) {
                case DEALS_LESS, MISSES_MORE -> share * (threats.incoming(place) + later * threats.threat(place));
                case LOSES_TURN -> threats.incoming(place) + later * threats.threat(place);
                case LESS_DEFENCE -> threats.ofOpening(place, attack.defence() * share / attack.max(), rounds - 0.5);
                case DODGES_LESS ->
                    threats.ofOpening(place, (100.0 - attack.chance()) * share / attack.chance(), rounds - 0.5);
                case TAKES_MORE -> threats.ofOpening(place, share, rounds - 0.5);
                case LOSES_HEALTH -> threats.ofOpening(place, share * threats.roundsToFell(place), rounds);
                default -> 0;
            };
        }
        boolean foils = monster.species()
                .foilOf(monster.move(0))
                .filter(element -> element.condition().equals(condition.id()))
                .isPresent();
        return (foils ? threats.incoming(place) + 0.3 * threats.threat(place) : 0)
                + (value + unshielding(monster, condition, rounds));
    }

    private double unshielding(MonsterView shielder, Condition given, int rounds) {
        Condition shielding = shielder.conditions().with(Modifier.SHIELDS_ALLIES);
        int shield = shielding != null && shielding.isSuspendedBy(given)
                ? Math.min(90, shielder.amountOf(Modifier.SHIELDS_ALLIES))
                : 0;
        double value = 0;
        for (int place = 0; shield > 0 && place < fight.monsters().size(); place++) {
            if (threats.threat(place) > 0
                    && fight.sides().coverOf(fight.monsters().get(place)) > 0) {
                value = Math.max(value, threats.ofOpening(place, shield / (100.0 - shield), rounds - 0.5));
            }
        }
        return value;
    }
}
