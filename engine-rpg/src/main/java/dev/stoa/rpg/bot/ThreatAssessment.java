package dev.stoa.rpg.bot;

import dev.stoa.rpg.combat.FightOdds;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.Strike;
import java.util.List;
import java.util.Optional;

/**
 * A reading of one moment of a fight, in one currency: the health that the party stands to lose. It rests on the odds
 * and the intents that the screen shows, and on the patterns that the monsters' page lists.
 */
final class ThreatAssessment {
    private final FightView fight;
    private final FightOdds battle;
    /** By monster: the damage of its shown move, its damage in an average round, and the party's attacks on it. */
    private final double[] incoming;

    private final double[] threat;
    private final double[] attacks;
    /** By monster: the health that the party is spared for each point of damage to it. */
    private final double[] worth;
    /** By hero: the damage that the shown moves would do if they all hit, and what they do on average. */
    private final double[] worst;

    private final double[] danger;
    private double totalThreat;
    /** By monster: the plain attack of the hero whose turn it is. */
    private final Blow[] ownAttack;

    ThreatAssessment(FightView fight, FightOdds battle) {
        this.fight = fight;
        this.battle = battle;
        int monsters = fight.monsters().size();
        incoming = new double[monsters];
        threat = new double[monsters];
        attacks = new double[monsters];
        worth = new double[monsters];
        ownAttack = new Blow[monsters];
        worst = new double[fight.heroes().size()];
        danger = new double[worst.length];
        for (int place = 0; place < monsters; place++) {
            if (fight.sides().faces(fight.turn(), place)) {
                read(place);
            }
        }
        rank();
    }

    private void read(int place) {
        MonsterView monster = fight.monsters().get(place);
        int faced = 0;
        for (int hero = 0; hero < worst.length; hero++) {
            if (fight.sides().faces(hero, place)) {
                faced++;
                Blow attack = battle.strikeOdds(fight.heroes().get(hero), Strike.PLAIN, monster);
                attacks[place] += attack.expected();
                if (hero == fight.turn()) {
                    ownAttack[place] = attack;
                }
            }
        }
        ActionView next = battle.plannedMove(place).orElseThrow();
        for (Effect effect : battle.isFoiled(next) ? List.<Effect>of() : next.effects()) {
            for (FighterView reached : battle.reach(next, effect)) {
                Optional<Blow> blow = effect.blow(monster, reached, battle);
                if (blow.isPresent()) {
                    expect(place, blow.get(), fight.heroes().indexOf(reached));
                }
            }
        }
        double raw = (monster.minDamage() + monster.maxDamage()) / 2.0;
        for (Move move : monster.species().pattern()) {
            for (Effect effect : move.effects()) {
                threat[place] += effect.worth(
                        new Menace(raw, fight.hero().defence(), effect.on() == Effect.Aim.FOES ? faced : 1));
            }
        }
        threat[place] = 1 + 0.8 * threat[place] / monster.species().pattern().size();
        totalThreat += threat[place];
    }

    /** What a monster's effect costs the party, given its middling raw damage and the heroes that it reaches. */
    private record Menace(double raw, int defence, int heroes) implements Appraisal {
        @Override
        public double minor() {
            return raw * 0.3;
        }

        @Override
        public double strike(Strike strike) {
            return Math.max(raw * 0.1, raw * strike.percent() / 100 - defence) * heroes;
        }
    }

    private void expect(int place, Blow blow, int hero) {
        if (hero >= 0) {
            incoming[place] += blow.expected();
            danger[hero] += blow.expected();
            worst[hero] += blow.max();
        }
    }

    /**
     * Monsters are best felled in the order of their threat over the time that each takes. Damage to one then brings
     * forward its own end and that of all who come after it.
     */
    private void rank() {
        for (int place = 0; place < worth.length; place++) {
            if (threat[place] > 0) {
                for (int other = 0; other < worth.length; other++) {
                    worth[place] +=
                            threat[other] > 0 && urgency(other) <= urgency(place) ? threat[other] / attacks[place] : 0;
                }
            }
        }
    }

    private double urgency(int place) {
        return threat[place] / roundsToFell(place);
    }

    double roundsToFell(int place) {
        return fight.monsters().get(place).health() / attacks[place];
    }

    /** What one hero's attack on the most urgent monster is worth, on the party's average. */
    double turn() {
        double most = 0;
        for (int place = 0; place < worth.length; place++) {
            most = Math.max(most, attacks[place] * worth[place]);
        }
        return most / worst.length;
    }

    Blow attack(int place) {
        return ownAttack[place];
    }

    double incoming(int place) {
        return incoming[place];
    }

    double threat(int place) {
        return threat[place];
    }

    double worth(int place) {
        return worth[place];
    }

    double totalThreat() {
        return totalThreat;
    }

    double danger(HeroView hero) {
        return danger[fight.heroes().indexOf(hero)];
    }

    double worst(HeroView hero) {
        return worst[fight.heroes().indexOf(hero)];
    }

    /** The rounds that the fight has left if the party only attacks. */
    double rounds() {
        double rounds = 0;
        for (int place = 0; place < worth.length; place++) {
            rounds += threat[place] > 0 ? roundsToFell(place) : 0;
        }
        return rounds;
    }

    /** What a blow is worth, with the move that it would prevent if it fells its target. */
    double of(Blow blow, int place) {
        int health = fight.monsters().get(place).health();
        double damage = Math.min(health, (blow.min() + blow.max()) / 2.0);
        return blow.chance() / 100.0 * (damage * worth[place] + (blow.min() >= health ? 0.7 * incoming[place] : 0));
    }

    /** What it is worth to make the party's attacks on a monster some share stronger for some rounds. */
    double ofOpening(int place, double share, double rounds) {
        return Math.min(
                        share * attacks[place] * Math.min(rounds, roundsToFell(place) / (1 + share)),
                        fight.monsters().get(place).health())
                * worth[place];
    }
}
