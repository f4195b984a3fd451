package dev.stoa.rpg.combat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.party.Hero;
import jakarta.inject.Inject;
import java.util.Optional;

/** What the hero whose turn it is can do. The caller has checked that it is allowed, and ends the turn. */
public final class HeroActions {
    private final EffectResolver effects;
    private final Rulebook rules;

    @Inject
    public HeroActions(EffectResolver effects, Rulebook rules) {
        this.effects = effects;
        this.rules = rules;
    }

    public void attack(Fight fight, int target, Dice dice, Log log) {
        Hero hero = fight.hero();
        Monster monster = fight.monsters().get(target);
        fight.remember(new Fight.Memory(fight.memory().abilityUses(), Optional.empty(), Optional.of(target)));
        CombatMessage message = new CombatMessage(log, () -> hero.name() + " attacks");
        boolean hit =
                effects.land(effects.strike(fight, hero, Effect.Damage.PLAIN, monster), monster, dice, message) > 0;
        message.say(hit ? Style.PLAIN : Style.MUTED);
        if (hit) {
            effects.trigger(fight, hero, Perk.Trigger.ATTACK, monster, dice, log);
        }
    }

    public void cast(Fight fight, Spell spell, int target, Dice dice, Log log) {
        Hero hero = fight.hero();
        Monster monster = fight.monsters().get(target);
        fight.remember(new Fight.Memory(fight.memory().abilityUses(), Optional.of(spell.id()), Optional.of(target)));
        hero.drain(spell.magicCost());
        CombatMessage message = new CombatMessage(log, () -> hero.name() + " casts " + spell.name());
        boolean hit = effects.land(effects.spell(fight, hero, spell, monster), monster, dice, message) > 0;
        if (hit && monster.standing()) {
            Condition condition = spell.element().condition();
            monster.conditions().add(condition, spell.reduction(), spell.rounds());
            message.add(monster, () -> "is " + condition.word());
        }
        message.say(hit ? Style.SPECIAL : Style.MUTED);
        if (hit) {
            effects.trigger(fight, hero, Perk.Trigger.CAST, monster, dice, log);
        }
    }

    public void use(Fight fight, Ability ability, int target, Dice dice, Log log) {
        Hero hero = fight.hero();
        Fight.Memory memory = fight.memory();
        fight.remember(new Fight.Memory(memory.abilityUses() + 1, memory.spell(), memory.target()));
        CombatMessage message = new CombatMessage(log, () -> hero.name() + " uses " + ability.name());
        effects.apply(fight, hero, ability.effects(), fight.monsters().get(target), dice, message);
        message.say(Style.SPECIAL);
    }

    public void guard(Fight fight, Dice dice, Log log) {
        Hero hero = fight.hero();
        hero.conditions().add(Condition.GUARDING, rules.guard(), 1);
        CombatMessage message = new CombatMessage(log, () -> hero.name() + " guards").about(hero);
        EffectResolver.refresh(
                hero, effects.faded(fight, Amounts.percent(hero.maxMagic(), rules.guardMagic())), message);
        message.say(Style.PLAIN);
        effects.trigger(fight, hero, Perk.Trigger.GUARD, fight.foesOf(hero).get(0), dice, log);
    }

    public void flee(Fight fight, Dice dice, Log log) {
        if (dice.chance(rules.flee())) {
            fight.flee();
        } else {
            log.say(Style.WARNING, () -> fight.hero().name() + " finds no way out (" + rules.flee() + "% chance).");
        }
    }
}
