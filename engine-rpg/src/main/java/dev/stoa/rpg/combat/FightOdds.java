package dev.stoa.rpg.combat;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.SpellView;
import dev.stoa.rpg.spi.Strike;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A fight with the rules that give its odds. */
public class FightOdds implements Battle {
    private final CombatRules rules;
    private final FightView fight;

    private final Cause cause;

    FightOdds(CombatRules rules, FightView fight, Cause cause) {
        this.cause = cause;
        this.rules = rules;
        this.fight = fight;
    }

    /** The same fight, as a trigger would see it. */
    public Battle after(Cause blow) {
        return new FightOdds(rules, fight, blow);
    }

    @Override
    public int triggerDamage() {
        return cause.damage();
    }

    @Override
    public int triggerMagicCost() {
        return cause.magic();
    }

    @Override
    public int round() {
        return fight.round();
    }

    @Override
    public List<? extends HeroView> heroes() {
        return fight.heroes();
    }

    @Override
    public List<? extends MonsterView> monsters() {
        return fight.monsters();
    }

    @Override
    public Content content() {
        return rules.content();
    }

    @Override
    public Blow strikeOdds(Combatant attacker, Strike strike, Combatant target) {
        return rules.formula().strike(attacker, strike, target, fight.sides().coverOf(target));
    }

    @Override
    public Blow spellOdds(Combatant caster, SpellView spell, Combatant target) {
        return rules.formula().spell(caster, spell, target, fight.sides().coverOf(target));
    }

    @Override
    public int effectiveHealing(int amount) {
        Rulebook book = rules.rulebook();
        int left = book.fadeAfter() + book.fadeRounds() - fight.round();
        return Amounts.clamp((long) amount * Math.min(left, book.fadeRounds()) / book.fadeRounds());
    }

    @Override
    public <S extends Record> Optional<S> state(Class<S> type) {
        return MechanicSlot.stateIn(fight.mechanics(), type);
    }

    @Override
    public Optional<ActionView> plannedMove(Combatant monster) {
        int place = fight.monsters().indexOf(monster);
        return place < 0 ? Optional.empty() : plannedMove(place);
    }

    public Optional<ActionView> plannedMove(int place) {
        HeroView victim = fight.sides().victimOf(place);
        return victim == null
                ? Optional.empty()
                : Optional.of(CombatActions.move(fight.monsters().get(place), victim));
    }

    /** Why a mechanic forbids an action. */
    public Optional<String> refusal(ActionView action) {
        return fight.rulings().refusal(action, this);
    }

    public boolean allows(ActionView action) {
        return fight.rulings().isEmpty() || refusal(action).isEmpty();
    }

    @Override
    public boolean isFoiled(Combatant monster) {
        return plannedMove(monster).filter(this::isFoiled).isPresent();
    }

    /** Whether a monster's move will come to nothing, through its conditions or a mechanic. */
    public boolean isFoiled(ActionView move) {
        return ((MonsterView) move.user()).foiled() || !allows(move);
    }

    /** The standing fighters whom one effect of a move or an ability would reach. */
    public List<? extends FighterView> reach(ActionView action, Effect effect) {
        List<? extends FighterView> usual =
                fight.sides().reach((FighterView) action.user(), effect.on(), (FighterView) action.target());
        if (fight.rulings().isEmpty()) {
            return usual;
        }
        List<FighterView> reached = new ArrayList<>(Amounts.MOST_IN_A_SIDE);
        for (Combatant fighter : fight.rulings().targets(action, effect, usual, this)) {
            if (fighter.standing()) {
                reached.add((FighterView) fighter);
            }
        }
        return reached;
    }
}
