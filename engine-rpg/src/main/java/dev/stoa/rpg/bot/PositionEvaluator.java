package dev.stoa.rpg.bot;

import dev.stoa.rpg.combat.CombatActions;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightOdds;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.Modifier;
import dev.stoa.rpg.spi.Strike;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where mechanics decide who can strike whom: what a change of their states is worth, in the currency of a {@link ThreatAssessment}. It compares
 * what the shown moves would do, and what the heroes could strike, before and after. The weights are opinions.
 */
final class PositionEvaluator {
    /** How much of a hero's attack counts if it comes only in the next round, when much may have changed. */
    private static final double NEXT_ROUND = 0.35;
    /** The rounds of a hero's attacks that are lost if they faint. */
    private static final double FAINTING = 2.5;

    private final FightView fight;
    private final CombatRules rules;
    private final ThreatAssessment threats;
    /** The worth of the present position, by whether the hero's turn is taken. */
    private final Map<Boolean, Double> present = new HashMap<>();

    PositionEvaluator(FightView fight, CombatRules rules, ThreatAssessment threats) {
        this.fight = fight;
        this.rules = rules;
        this.threats = threats;
    }

    /** What an action's forecast gains. If it {@code takesTurn}, the hero strikes no more in this round. */
    double gain(Forecast.Result forecast, boolean takesTurn) {
        FightView after = Forecast.withStatesOf(fight, forecast);
        return of(after, takesTurn) - present.computeIfAbsent(takesTurn, taken -> of(fight, taken));
    }

    private double of(FightView position, boolean turnTaken) {
        FightOdds odds = rules.in(position);
        List<Integer> waiting = position.waiting();
        double value = -costOfMoves(position, odds);
        for (int place = 0; place < position.heroes().size(); place++) {
            boolean soon = place == position.turn() ? !turnTaken : waiting.contains(place);
            value += (soon ? 1 : NEXT_ROUND)
                    * bestAttack(position, odds, position.heroes().get(place));
        }
        return value;
    }

    private double bestAttack(FightView position, FightOdds odds, HeroView hero) {
        double best = 0;
        List<Spell> spells = hero.inventory().spellbook().strongest(rules.elements(), hero.magic());
        Spell spell = spells.isEmpty() ? null : Collections.max(spells, Comparator.comparingInt(Spell::maxDamage));
        for (int place = 0; hero.standing() && place < position.monsters().size(); place++) {
            MonsterView monster = position.monsters().get(place);
            if (monster.standing() && odds.allows(CombatActions.attack(hero, monster))) {
                best = Math.max(best, threats.of(odds.strikeOdds(hero, Strike.PLAIN, monster), place));
            }
            if (monster.standing() && spell != null && odds.allows(CombatActions.cast(hero, spell, monster))) {
                best = Math.max(best, threats.of(odds.spellOdds(hero, spell, monster), place));
            }
        }
        return best;
    }

    private double costOfMoves(FightView position, FightOdds odds) {
        double[] worst = new double[position.heroes().size()];
        double cost = 0;
        for (int place = 0; place < position.monsters().size(); place++) {
            ActionView move =
                    odds.plannedMove(place).filter(next -> !odds.isFoiled(next)).orElse(null);
            if (move == null) {
                continue;
            }
            for (Effect effect : move.effects()) {
                for (FighterView reached : odds.reach(move, effect)) {
                    Optional<Blow> blow = effect.blow(move.user(), reached, odds);
                    cost += blow.isPresent() ? costOf(blow.get(), reached, worst) : costOf(effect, place, reached);
                }
            }
        }
        for (int place = 0; place < worst.length; place++) {
            cost += worst[place] > 0
                            && worst[place] >= position.heroes().get(place).health()
                    ? FAINTING * threats.turn()
                    : 0;
        }
        return cost;
    }

    /** The wounded can spare less, and a blow that lands on a monster is a gain. */
    private double costOf(Blow blow, FighterView reached, double[] worst) {
        if (!reached.isHero()) {
            return -threats.of(blow, fight.monsters().indexOf(reached));
        }
        worst[fight.heroes().indexOf(reached)] += blow.max();
        return blow.expected() * (1.6 - 0.6 * reached.healthPercent() / 100);
    }

    private double costOf(Effect effect, int user, FighterView reached) {
        double usual = 0.3 * threats.threat(user);
        return effect.on().hostile() && !reached.isHero()
                ? 0
                : effect.worth(new Appraisal() {
                    @Override
                    public double minor() {
                        return usual;
                    }

                    @Override
                    public double healing(int percent) {
                        return reached.isHero()
                                ? 0
                                : threats.worth(fight.monsters().indexOf(reached))
                                        * Math.min(
                                                reached.wounds() + 0.15 * reached.maxHealth(),
                                                reached.maxHealth() * percent / 100.0);
                    }

                    @Override
                    public double condition(String condition, int amount, int rounds) {
                        return rules.condition(condition).modifiers().contains(Modifier.LOSES_TURN)
                                ? threats.turn()
                                : 0.2 * threats.totalThreat();
                    }
                });
    }
}
