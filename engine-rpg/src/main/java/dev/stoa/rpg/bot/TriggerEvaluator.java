package dev.stoa.rpg.bot;

import dev.stoa.rpg.combat.Cause;
import dev.stoa.rpg.combat.FightOdds;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.HeldTrigger;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the triggers that a choice would set off are worth, in the currency of a {@link ThreatAssessment}. */
record TriggerEvaluator(FightView fight, FightOdds battle, ThreatAssessment threats, EffectEvaluator effects) {
    /** What the written triggers of the hero, and those of the monsters, add to a blow of some damage. */
    double ofBlow(Moment moment, Optional<Spell> spell, Blow blow, int target) {
        MonsterView monster = fight.monsters().get(target);
        if (fight.hero().triggers().isEmpty() && monster.triggers().isEmpty()) {
            return 0;
        }
        Cause cause = new Cause(
                (blow.min() + blow.max()) / 2, spell.map(Spell::magicCost).orElse(0));
        boolean fells = blow.min() >= monster.health();
        double value = 0;
        for (Trigger trigger : triggers(
                fight.hero(),
                monster,
                spell,
                fells ? EnumSet.of(moment, Moment.HIT, Moment.FELL) : EnumSet.of(moment, Moment.HIT))) {
            value += trigger.chance() / 100.0 * effects.of(trigger.effects(), target, cause);
        }
        return (value - cost(target, spell, fells ? Moment.FAINT : Moment.STRUCK, cause)) * blow.chance() / 100;
    }

    /** What they add to guarding. */
    double ofGuarding() {
        int first = fight.targets().get(0);
        double value = 0;
        for (Trigger trigger :
                triggers(fight.hero(), fight.monsters().get(first), Optional.empty(), EnumSet.of(Moment.GUARD))) {
            value += trigger.chance() / 100.0 * effects.of(trigger.effects(), first, Cause.NONE);
        }
        for (int place : fight.targets()) {
            value -= cost(place, Optional.empty(), Moment.FOE_GUARD, Cause.NONE);
        }
        return value;
    }

    /** A perk's or a weapon's plain list of effects is left out, since stored games have bots that never weighed it. */
    private List<Trigger> triggers(FighterView owner, FighterView target, Optional<Spell> spell, Set<Moment> due) {
        List<HeldTrigger> found = owner.triggersDue(due, target, spell.map(Spell::element), fight.round());
        List<Trigger> written = new ArrayList<>(0);
        for (HeldTrigger held : found) {
            if (held.written()) {
                written.add(held.trigger());
            }
        }
        return written;
    }

    /** What a monster's answer to a deed of the hero costs the party. */
    private double cost(int place, Optional<Spell> spell, Moment moment, Cause cause) {
        MonsterView monster = fight.monsters().get(place);
        if (monster.triggers().isEmpty()) {
            return 0;
        }
        Appraisal prices = new Appraisal() {
            @Override
            public double minor() {
                return 0.3 * threats.threat(place);
            }

            @Override
            public double absorbing(int percent) {
                return threats.worth(place)
                        * Math.min(cause.damage() * percent / 100.0, monster.wounds() + cause.damage());
            }
        };
        double cost = 0;
        for (Trigger trigger : triggers(monster, fight.hero(), spell, EnumSet.of(moment))) {
            for (Effect effect : trigger.effects()) {
                for (FighterView reached : fight.sides().reach(monster, effect.on(), fight.hero())) {
                    cost += trigger.chance()
                            / 100.0
                            * effect.blow(monster, reached, battle.after(cause))
                                    .map(Blow::expected)
                                    .orElseGet(() -> effect.worth(prices));
                }
            }
        }
        return cost;
    }
}
