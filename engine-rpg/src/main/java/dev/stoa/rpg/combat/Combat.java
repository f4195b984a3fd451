package dev.stoa.rpg.combat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterBehaviour;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The order of a fight: each hero in turn, then the monsters, then everyone's recovery. */
public final class Combat {
    private final Targeting targeting;
    private final EffectResolver effects;
    private final Bestiary bestiary;
    private final Rulebook rules;

    @Inject
    public Combat(Targeting targeting, EffectResolver effects, Bestiary bestiary, Rulebook rules) {
        this.targeting = targeting;
        this.effects = effects;
        this.bestiary = bestiary;
        this.rules = rules;
    }

    /** Starts a fight. Perks may end it before anyone has had a turn. */
    public Fight begin(List<Hero> heroes, List<MonsterSpawn> spawns, Dice dice, Log log) {
        List<Monster> monsters = new ArrayList<>(spawns.size());
        for (MonsterSpawn spawn : spawns) {
            Monster monster = bestiary.spawn(spawn);
            // All but bosses start at different points of their patterns, so that they do not move as one.
            if (!monster.species().kind().unique()) {
                monster.advance(monsters.size());
            }
            monsters.add(monster);
        }
        Fight fight = new Fight(targeting, heroes, spawns, monsters);
        log.say(
                Style.WARNING,
                () -> "A fight with " + monsters.stream().map(Monster::name).collect(Collectors.joining(", ")) + "!");
        for (Monster monster : monsters) {
            if (monster.wounds() > 0) {
                log.say(
                        Style.GAIN,
                        () -> monster.name() + " still bears the wounds of the last fight: " + monster.health() + " of "
                                + monster.maxHealth() + " health.");
            }
        }
        trigger(fight, Perk.Trigger.START, dice, log);
        pickMarks(fight, dice);
        passTurn(fight, 0, dice, log);
        return fight;
    }

    public Fight restore(Fight.Saved saved, List<Hero> heroes) {
        Fight fight = new Fight(
                targeting,
                heroes,
                saved.band(),
                saved.monsters().stream().map(bestiary::restore).toList());
        fight.restore(saved);
        return fight;
    }

    /** Plays on until a hero has a choice to make or the fight is over. */
    public void endTurn(Fight fight, Dice dice, Log log) {
        passTurn(fight, fight.turn() + 1, dice, log);
    }

    /** Ends conditions and brings the fainted back. */
    public void finish(Fight fight, Dice dice, Log log) {
        if (fight.won()) {
            trigger(fight, Perk.Trigger.VICTORY, dice, log);
        }
        for (Hero hero : fight.heroes()) {
            hero.conditions().clear();
            if (!hero.standing()) {
                hero.heal(Math.max(1, Amounts.percent(hero.maxHealth(), rules.revive())));
                log.say(() -> hero.name() + " comes round with " + hero.health() + " health.");
            }
        }
    }

    private void trigger(Fight fight, Perk.Trigger moment, Dice dice, Log log) {
        for (Hero hero : fight.heroes()) {
            if (hero.standing()) {
                effects.trigger(fight, hero, moment, fight.monsters().get(0), dice, log);
            }
        }
    }

    private void passTurn(Fight fight, int from, Dice dice, Log log) {
        for (int next = from; !fight.over(); next++) {
            if (next == fight.heroes().size()) {
                moveMonsters(fight, dice, log);
                if (!fight.over()) {
                    endRound(fight, dice, log);
                }
                next = -1;
            } else if (fight.engaged(next)) {
                Hero hero = fight.heroes().get(next);
                if (!hero.conditions().has(Condition.STUNNED)) {
                    fight.giveTurnTo(next);
                    return;
                }
                log.say(Style.WARNING, () -> hero.name() + " is stunned and loses the turn.");
            }
        }
    }

    private void moveMonsters(Fight fight, Dice dice, Log log) {
        List<Monster> present = fight.monsters();
        for (int place = 0; place < present.size(); place++) {
            Monster monster = present.get(place);
            Hero victim = fight.victimOf(place);
            if (victim == null || !monster.standing()) {
                continue;
            }
            Move move = monster.move(0);
            if (monster.foiled()) {
                log.say(Style.GAIN, () -> monster.name() + "'s " + move.name() + " comes to nothing.");
            } else {
                CombatMessage message = new CombatMessage(
                        log,
                        () -> monster.name()
                                + (move.equals(MonsterBehaviour.ATTACK) ? " attacks" : " uses " + move.name()));
                effects.apply(fight, monster, move.effects(), victim, dice, message);
                message.say(Style.DANGER);
            }
            monster.advance(1);
        }
    }

    private void endRound(Fight fight, Dice dice, Log log) {
        int health = effects.faded(fight, rules.healthRegen());
        int magic = effects.faded(fight, rules.magicRegen());
        if (fight.round() == 1 && health + magic > 0) {
            log.say(
                    Style.MUTED,
                    () -> "After each round everyone regains " + health + " health, and heroes " + magic + " magic.");
        } else if (fight.round() == rules.fadeAfter() + 1) {
            log.say(Style.WARNING, () -> "The fight drags on: regeneration and healing begin to fade.");
        }
        for (Hero hero : fight.heroes()) {
            if (hero.standing()) {
                hero.refresh(magic);
            }
            recover(fight, hero, health, log);
        }
        for (Monster monster : fight.monsters()) {
            recover(fight, monster, health, log);
        }
        fight.nextRound();
        pickMarks(fight, dice);
    }

    private void recover(Fight fight, Fighter fighter, int health, Log log) {
        if (fighter.standing()) {
            fighter.heal(health);
            wear(fighter, fighter.conditions().amount(Condition.POISONED), "poison", log);
            wear(fighter, fight.round() - rules.exhaustAfter(), "exhaustion", log);
        }
        fighter.conditions().wearOff();
    }

    private static void wear(Fighter fighter, int percent, String cause, Log log) {
        if (percent > 0 && fighter.standing()) {
            int damage = Math.max(1, Amounts.percent(fighter.maxHealth(), percent));
            fighter.hurt(damage);
            log.say(
                    Style.WARNING,
                    () -> fighter.name() + " loses " + damage + " to " + cause
                            + (fighter.standing() ? "." : " and faints."));
        }
    }

    private static void pickMarks(Fight fight, Dice dice) {
        for (Monster monster : fight.monsters()) {
            List<Fighter> spawns = fight.foesOf(monster);
            if (spawns.size() > 1 && dice.pick(spawns) instanceof Hero hero) {
                monster.mark(fight.heroes().indexOf(hero));
            }
        }
    }
}
