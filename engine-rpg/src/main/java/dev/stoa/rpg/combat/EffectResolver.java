package dev.stoa.rpg.combat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import dev.stoa.rpg.spi.FightEvent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Carries out the blows and effects of one deed, then the triggers that they have set off, and last what mechanics make of it. */
final class EffectResolver {
    /** Mechanics that answer each other's blows for ever hear of no more than so many in one deed. */
    static final int MOST_EVENTS = 100;

    private final CombatRules rules;
    private final Fight fight;
    private final CombatRolls rolls;
    private final Log log;
    private final TriggerQueue triggers;
    private final List<FightEvent> events = new ArrayList<>(0);
    private boolean reacting;

    EffectResolver(CombatRules rules, Fight fight, CombatRolls rolls, Log log) {
        this.rules = rules;
        this.fight = fight;
        this.rolls = rolls;
        this.log = log;
        this.triggers = new TriggerQueue(fight);
    }

    EffectResolver(CombatRules rules, Fight fight, Dice dice, Log log) {
        this(rules, fight, CombatRolls.of(dice), log);
    }

    CombatRules rules() {
        return rules;
    }

    Fight fight() {
        return fight;
    }

    /** Rolls a blow, and returns its damage, or 0 if it was dodged. */
    int land(Fighter user, Blow blow, Optional<Spell> spell, Fighter target, CombatMessage message) {
        if (!rolls.chance(blow.chance())) {
            message.add(target, () -> "dodges (" + (100 - blow.chance()) + "% chance)");
            return 0;
        }
        int raw = rolls.raw(blow);
        int damage = blow.damage(raw);
        rolls.hurt(target, damage);
        message.add(
                target,
                () -> "takes " + damage + (damage < raw ? " (" + (raw - damage) + " blocked)" : "")
                        + (target.standing() ? "" : " and faints"));
        note(new FightEvent.Hit(user, target, damage, spell.map(Spell::id)));
        if (!target.standing()) {
            note(new FightEvent.Fainted(target));
        }
        if (!user.triggers().isEmpty() || !target.triggers().isEmpty()) {
            raiseAfterHit(user, target, Impact.of(spell, damage));
        }
        return damage;
    }

    private void raiseAfterHit(Fighter user, Fighter target, Impact impact) {
        if (user.isHero() != target.isHero()) {
            raise(Moment.HIT, user, target, impact);
            if (target.standing()) {
                raise(Moment.STRUCK, target, user, impact);
            } else {
                raise(Moment.FELL, user, target, impact);
            }
        }
        if (!target.standing()) {
            raise(Moment.FAINT, target, user, impact);
        }
    }

    void apply(Fighter user, List<Effect> effects, Fighter target, CombatMessage message) {
        apply(
                user,
                effects,
                effect -> fight.sides().reach(user, effect.on(), target, triggers.isAt(Moment.FAINT)),
                message);
    }

    /** Carries out a move or an ability, whose reach mechanics may change. */
    void apply(ActionView action, CombatMessage message) {
        if (fight.mechanics().isEmpty()) {
            apply((Fighter) action.user(), action.effects(), (Fighter) action.target(), message);
            return;
        }
        FightOdds odds = rules.in(fight);
        Set<Combatant> all = new LinkedHashSet<>();
        apply(
                (Fighter) action.user(),
                action.effects(),
                effect -> {
                    List<? extends FighterView> reached = odds.reach(action, effect);
                    if (effect.on().hostile()) {
                        all.addAll(reached);
                    }
                    return reached;
                },
                message);
        if (all.isEmpty()
                && action.effects().stream()
                        .anyMatch(effect -> effect.on() == Effect.Aim.TARGET || effect.on() == Effect.Aim.FOES)) {
            message.append(", and hits nobody");
        }
        noteAction(action, all);
    }

    /** Mechanics hear of an action before they hear of what it has done. */
    void noteAction(ActionView action, Collection<Combatant> reached) {
        if (!fight.mechanics().isEmpty()) {
            events.add(0, new FightEvent.Acted(action, List.copyOf(reached)));
        }
    }

    /** Carries out the effects of a mechanic's action, and then performs it, so that nothing can change the odds that were shown. */
    void perform(MechanicSlot.Offer<FightAction<?>, FightContext> offer, CombatMessage message) {
        Fighter target = (Fighter) fight.targetOf(offer.action());
        apply(fight.hero(), offer.action().effects(), target, message);
        call(offer.perform(), fight.hero(), message);
        noteAction(
                CombatActions.of(
                        ActionView.Kind.MECHANIC,
                        offer.id(),
                        fight.hero(),
                        target,
                        offer.action().effects()),
                List.of());
    }

    private void apply(
            Fighter user,
            List<Effect> effects,
            Function<Effect, List<? extends FighterView>> reach,
            CombatMessage message) {
        FightChanges changes = new FightChanges(this, user, triggers.cause(), message);
        List<Fighter> dodged = new ArrayList<>(0);
        for (int index = 0; index < effects.size(); index++) {
            Effect effect = effects.get(index);
            for (FighterView each : reach.apply(effect)) {
                Fighter reached = (Fighter) each;
                if (dodged.contains(reached)) {
                    continue;
                }
                Optional<Blow> blow = effect.blow(user, reached, changes);
                rolls.before(user, index, effect, reached, blow, !triggers.isFiring() && !reacting);
                if (effect.chance() < 100 && !rolls.chance(effect.chance())) {
                    message.add(reached, () -> "is spared (" + (100 - effect.chance()) + "% chance)");
                    continue;
                }
                int dealt = blow.isEmpty() ? 0 : land(user, blow.get(), Optional.empty(), reached, message);
                if (blow.isPresent() && dealt == 0) {
                    dodged.add(reached);
                } else {
                    changes.apply(effect, reached, dealt);
                }
            }
        }
    }

    /** Notes a moment, whose triggers go off at {@link #settle}. */
    void raise(Moment moment, Fighter owner, Fighter target, Impact impact) {
        triggers.raise(moment, owner, target, impact);
    }

    /** Sets off a fighter's triggers for a moment now. */
    void trigger(Moment moment, Fighter owner, Fighter target) {
        raise(moment, owner, target, Impact.NONE);
        settle();
    }

    /** Sets off all that is waiting, and all that this sets off in turn. */
    void settle() {
        if (!events.isEmpty() && events.get(0) instanceof FightEvent.Acted) {
            tellMechanics(events.remove(0));
        }
        if (!triggers.isEmpty()) {
            fireTriggers();
        }
        for (int told = 0; told < MOST_EVENTS && !events.isEmpty(); told++) {
            tellMechanics(events.remove(0));
        }
        events.clear();
    }

    private void tellMechanics(FightEvent event) {
        reacting = true;
        Fighter actor = event instanceof FightEvent.Hit hit ? (Fighter) hit.attacker() : fight.hero();
        for (MechanicSlot<?> slot : fight.mechanics()) {
            CombatMessage message = new CombatMessage(rolls.logOfMechanics(log), slot.mechanic()::name);
            call(context -> slot.onFightEvent(event, context), actor, message);
            message.sayIfAny(Style.SPECIAL);
            fireTriggers();
        }
        reacting = false;
    }

    /** Tells the mechanics of something now, unless the fight is over. */
    void tell(FightEvent event) {
        if (!fight.mechanics().isEmpty() && !fight.over()) {
            note(event);
            settle();
        }
    }

    void note(FightEvent event) {
        if (!fight.mechanics().isEmpty()) {
            events.add(event);
        }
    }

    /** Runs a mechanic's code, and then the effects that it has asked for. */
    void call(Consumer<FightContext> code, Fighter actor, CombatMessage message) {
        MechanicFightChanges changes = new MechanicFightChanges(this, actor, message);
        code.accept(changes);
        changes.finish();
    }

    private void fireTriggers() {
        triggers.drain(firing -> {
            Trigger trigger = firing.trigger();
            boolean felledSince =
                    trigger.when() == Moment.STRUCK && !firing.owner().standing();
            if (!felledSince && (trigger.chance() == 100 || rolls.triggerChance(trigger.chance()))) {
                CombatMessage message = new CombatMessage(log, firing::deed);
                apply(firing.owner(), trigger.effects(), firing.target(), message);
                message.sayIfAny(firing.owner().isHero() ? Style.GAIN : Style.DANGER);
            }
        });
    }
}
