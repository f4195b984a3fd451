package dev.stoa.rpg.combat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** Carries out blows, and the effects that moves, abilities and perks are built from. */
public final class EffectResolver {
    private final DamageFormula formula;
    private final Bestiary bestiary;
    private final Rulebook rules;

    @Inject
    public EffectResolver(DamageFormula formula, Bestiary bestiary, Rulebook rules) {
        this.formula = formula;
        this.bestiary = bestiary;
        this.rules = rules;
    }

    public Blow strike(FightView fight, FighterView attacker, Effect.Damage effect, FighterView target) {
        return formula.strike(attacker, effect, target, fight.coverOf(target));
    }

    public Blow spell(FightView fight, HeroView caster, Spell spell, FighterView target) {
        return formula.spell(caster, spell, target, fight.coverOf(target));
    }

    /** A spell with nothing in its way, for showing its raw damage outside a fight. */
    public Blow unopposed(HeroView caster, Spell spell) {
        return formula.spell(caster, spell, caster, 0);
    }

    public int dodge(FighterView fighter) {
        return formula.dodge(fighter);
    }

    /** What is left of some regeneration or healing in this round. It fades, so that no fight can be dragged out. */
    public int faded(FightView fight, int amount) {
        int left = rules.fadeAfter() + rules.fadeRounds() - fight.round();
        return Amounts.clamp((long) amount * Math.min(left, rules.fadeRounds()) / rules.fadeRounds());
    }

    void apply(Fight fight, Fighter user, List<Effect> effects, Fighter target, Dice dice, CombatMessage message) {
        List<Fighter> dodged = new ArrayList<>();
        for (Effect effect : effects) {
            for (Fighter reached : fight.reach(user, effect, target)) {
                if (dodged.contains(reached)) {
                    continue;
                }
                if (effect instanceof Effect.Damage damage) {
                    int dealt = land(strike(fight, user, damage, reached), reached, dice, message);
                    if (dealt == 0) {
                        dodged.add(reached);
                    }
                    heal(user, faded(fight, Amounts.percent(dealt, damage.leech())), message);
                } else {
                    touch(fight, user, effect, reached, message);
                }
            }
        }
    }

    /** Rolls a blow, and returns its damage, or 0 if it was dodged. */
    int land(Blow blow, Fighter target, Dice dice, CombatMessage message) {
        int raw = blow.roll(dice);
        if (raw == Blow.MISS) {
            message.add(target, () -> "dodges (" + (100 - blow.chance()) + "% chance)");
            return 0;
        }
        int damage = blow.damage(raw);
        target.hurt(damage);
        message.add(
                target,
                () -> "takes " + damage + (damage < raw ? " (" + (raw - damage) + " blocked)" : "")
                        + (target.standing() ? "" : " and faints"));
        return damage;
    }

    private void touch(Fight fight, Fighter user, Effect effect, Fighter reached, CombatMessage message) {
        if (effect instanceof Effect.Heal heal) {
            heal(reached, faded(fight, Amounts.percent(reached.maxHealth(), heal.percent())), message);
        } else if (effect instanceof Effect.Refresh refresh && reached instanceof Hero hero) {
            refresh(hero, faded(fight, Amounts.percent(hero.maxMagic(), refresh.percent())), message);
        } else if (effect instanceof Effect.Drain drain && reached instanceof Hero hero) {
            int lost = hero.drain(Amounts.percent(hero.maxMagic(), drain.percent()));
            message.add(hero, () -> "loses " + lost + " magic");
        } else if (effect instanceof Effect.Status status) {
            // Monsters move last, so the round that is ending does not count against what they give.
            reached.conditions()
                    .add(status.condition(), status.amount(), status.rounds() + (user instanceof Monster ? 1 : 0));
            message.add(reached, () -> "is " + status.condition().word());
        } else if (effect instanceof Effect.Cleanse) {
            reached.conditions().cleanse();
        } else if (effect instanceof Effect.Summon summon && user instanceof Monster caller) {
            Monster called =
                    bestiary.spawn(bestiary.foe(summon.monster(), caller.foe().scale()));
            if (fight.admit(called)) {
                message.add(called, () -> "joins the fight");
            }
        }
    }

    private static void heal(Fighter fighter, int amount, CombatMessage message) {
        int regained = fighter.standing() ? fighter.heal(amount) : 0;
        if (regained > 0) {
            message.add(fighter, () -> "regains " + regained + " health");
        }
    }

    static void refresh(Hero hero, int amount, CombatMessage message) {
        int regained = hero.refresh(amount);
        if (regained > 0) {
            message.add(hero, () -> "regains " + regained + " magic");
        }
    }

    /** Sets off a hero's perks for a moment. */
    void trigger(Fight fight, Hero hero, Perk.Trigger moment, Fighter target, Dice dice, Log log) {
        for (Perk perk : hero.perks()) {
            if (perk.when() == moment && !perk.effects().isEmpty()) {
                CombatMessage message = new CombatMessage(log, () -> hero.name() + "'s " + perk.name());
                apply(fight, hero, perk.effects(), target, dice, message);
                message.sayIfAny(Style.GAIN);
            }
        }
    }
}
