package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.fighter.Conditions;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import dev.stoa.rpg.spi.FightEvent;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The changes that the effects of one deed make to a fight, each told in the deed's line of the log. */
class FightChanges extends FightOdds implements EffectContext {
    private final EffectResolver resolver;
    private final CombatRules rules;
    private final Fight fight;
    private final Fighter user;
    private final CombatMessage message;
    private int dealt;

    FightChanges(EffectResolver resolver, Fighter user, Cause cause, CombatMessage message) {
        super(resolver.rules(), resolver.fight(), cause);
        this.resolver = resolver;
        this.rules = resolver.rules();
        this.fight = resolver.fight();
        this.user = user;
        this.message = message;
    }

    /** Applies an effect whose blow, if it has one, has landed. */
    void apply(Effect effect, Fighter reached, int damage) {
        dealt = damage;
        effect.apply(user, reached, this);
    }

    @Override
    public int damageDealt() {
        return dealt;
    }

    @Override
    public void heal(Combatant fighter, int amount) {
        tell(
                fighter,
                "regains ",
                fighter.standing() ? ((Fighter) fighter).heal(effectiveHealing(amount)) : 0,
                " health");
    }

    @Override
    public void restoreMagic(Combatant fighter, int amount) {
        tell(fighter, "regains ", fighter instanceof Hero hero ? hero.refresh(effectiveHealing(amount)) : 0, " magic");
    }

    @Override
    public int drainMagic(Combatant fighter, int amount) {
        if (!(fighter instanceof Hero hero)) {
            return 0;
        }
        int lost = hero.drain(Amounts.clamp(amount));
        say(hero, () -> "loses " + lost + " magic");
        return lost;
    }

    @Override
    public int takeGold(Combatant fighter, int amount) {
        int lost = Math.min(Amounts.clamp(amount), fighter.gold());
        if (fighter instanceof Hero hero) {
            hero.inventory().pay(lost);
            say(hero, () -> "loses " + lost + " gold");
        }
        return lost;
    }

    @Override
    public void giveGold(Combatant fighter, int amount) {
        if (fighter instanceof Hero hero) {
            hero.inventory().earn(Amounts.clamp(amount));
            tell(hero, "gains ", Amounts.clamp(amount), " gold");
        }
    }

    @Override
    public void inflict(Combatant fighter, String condition, int amount, int rounds) {
        if (amount < 0 || amount > 100 || rounds < 1 || rounds > Amounts.MOST) {
            throw new IllegalArgumentException(
                    "A condition cannot have the amount " + amount + " for " + rounds + " rounds.");
        }
        Condition given = rules.condition(condition);
        // Monsters move last, so the round that is ending does not count against what comes of their turn.
        Conditions conditions = ((Fighter) fighter).conditions();
        List<ConditionsView.Active> before = conditions.active();
        conditions.add(given, amount, rounds + (!user.isHero() || fight.order().heroesHaveMoved() ? 1 : 0));
        if (!fighter.hasCondition(condition) || !before.equals(conditions.active())) {
            say(fighter, () -> "is " + given.name());
        }
    }

    @Override
    public void cleanse(Combatant fighter) {
        ((Fighter) fighter).conditions().cleanse();
    }

    @Override
    public void dispel(Combatant fighter) {
        Conditions conditions = ((Fighter) fighter).conditions();
        List<ConditionsView.Active> before = conditions.active();
        conditions.dispel();
        if (!before.equals(conditions.active())) {
            say(fighter, () -> "is laid open");
        }
    }

    @Override
    public void grantTurn() {
        if (fight.mayGainTurn() && user.equals(fight.hero())) {
            fight.order().grantExtraTurn();
            say(user, () -> "acts again");
        }
    }

    @Override
    public void escape() {
        if (user instanceof Monster monster) {
            fight.escape(monster);
            say(monster, () -> "is gone");
        }
    }

    @Override
    public void summon(String monster) {
        if (user instanceof Monster caller) {
            Monster called = rules.bestiary()
                    .spawn(rules.bestiary().foe(monster, caller.foe().scale()));
            if (fight.sides().admit(called)) {
                say(called, () -> "joins the fight");
                resolver.note(new FightEvent.Joined(called));
            }
        }
    }

    @Override
    public void say(Combatant fighter, Supplier<String> phrase) {
        message.add(fighter, phrase);
    }

    @Override
    public <S extends Record> void updateState(Class<S> type, UnaryOperator<S> change) {
        for (MechanicSlot<?> slot : fight.mechanics()) {
            if (type.isInstance(slot.state())) {
                slot.set(change.apply(type.cast(slot.state())));
            }
        }
    }

    @Override
    public void signal(String signal, Combatant owner, Combatant target) {
        if (owner.standing()) {
            resolver.raise(Moment.SIGNAL, (Fighter) owner, (Fighter) target, Impact.ofSignal(signal));
        }
    }

    private void tell(Combatant fighter, String verb, int amount, String unit) {
        if (amount > 0) {
            say(fighter, () -> verb + amount + unit);
        }
    }
}
