package dev.stoa.rpg.combat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.FightEvent;
import dev.stoa.rpg.spi.Modifier;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The order of a fight: each hero in turn, then the monsters, then everyone's recovery. */
public final class Combat {
    private final Targeting targeting;
    private final CombatRules combatRules;
    private final MonsterTurns monsterTurns;
    private final Bestiary bestiary;
    private final Rulebook rules;

    @Inject
    public Combat(Targeting targeting, CombatRules combatRules, MonsterTurns monsterTurns) {
        this.targeting = targeting;
        this.combatRules = combatRules;
        this.monsterTurns = monsterTurns;
        this.bestiary = combatRules.bestiary();
        this.rules = combatRules.rulebook();
    }

    /** Starts a fight, in an order of the heroes' places, or with none, in the party's. Triggers may end it before anyone has had a turn. */
    public Fight begin(
            List<Hero> heroes,
            List<Integer> order,
            List<MonsterSpawn> spawns,
            List<MechanicSlot<?>> mechanics,
            Dice dice,
            Log log) {
        List<Monster> monsters = new ArrayList<>(spawns.size());
        for (MonsterSpawn spawn : spawns) {
            Monster monster = bestiary.spawn(spawn);
            // All but bosses start at different points of their patterns, so that they do not move as one.
            if (!monster.species().kind().unique() && !monster.species().kind().countsDown()) {
                monster.advance(monsters.size());
            }
            monsters.add(monster);
        }
        Fight fight = new Fight(new Sides(targeting, heroes, monsters), spawns, mechanics);
        fight.order().restore(order, 0, false);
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
        new EffectResolver(combatRules, fight, dice, log).tell(new FightEvent.Started());
        trigger(fight, Moment.START, fight.sides().everyone(), dice, log);
        beginRound(fight, dice, log);
        passTurn(fight, 0, dice, log, FightWatcher.NOBODY);
        return fight;
    }

    public Targeting targeting() {
        return targeting;
    }

    public Fight restore(Fight.Saved saved, List<Hero> heroes, List<MechanicSlot<?>> mechanics) {
        Fight fight = new Fight(
                new Sides(
                        targeting,
                        heroes,
                        saved.monsters().stream().map(bestiary::restore).toList()),
                saved.band(),
                mechanics);
        fight.restore(saved);
        return fight;
    }

    /** Plays on until a hero has a choice to make or the fight is over. */
    public void endTurn(Fight fight, Dice dice, Log log, FightWatcher watcher) {
        passTurn(fight, fight.order().afterTurn(), dice, log, watcher);
    }

    /** Ends conditions and brings the fainted back. */
    public void finish(Fight fight, Dice dice, Log log) {
        if (fight.won()) {
            trigger(fight, Moment.VICTORY, fight.heroes(), dice, log);
        }
        for (Hero hero : fight.heroes()) {
            hero.conditions().clear();
            boolean fainted = !hero.standing();
            if ((fainted || rules.reviveAll())
                    && hero.heal(Math.max(1, Amounts.percent(hero.maxHealth(), rules.revive())) - hero.health()) > 0) {
                log.say(() ->
                        hero.name() + (fainted ? " comes round with " : " rallies to ") + hero.health() + " health.");
            }
        }
    }

    /** Returns the resolver that has set the triggers off. */
    private EffectResolver trigger(Fight fight, Moment moment, List<? extends Fighter> owners, Dice dice, Log log) {
        EffectResolver resolver = new EffectResolver(combatRules, fight, dice, log);
        for (Fighter owner : owners) {
            if (owner.standing() && !owner.triggers().isEmpty()) {
                // A hero's first target is the first monster, even where it has fainted or is another's to fight.
                resolver.trigger(
                        moment,
                        owner,
                        moment == Moment.START && owner.isHero()
                                ? fight.monsters().get(0)
                                : fight.sides().firstFoeOf(owner));
            }
        }
        return resolver;
    }

    private void beginRound(Fight fight, Dice dice, Log log) {
        if (!fight.over()) {
            trigger(fight, Moment.ROUND, fight.sides().everyone(), dice, log)
                    .tell(new FightEvent.RoundStarted(fight.round()));
        }
        monsterTurns.plan(fight, dice, log);
    }

    private void passTurn(Fight fight, int from, Dice dice, Log log, FightWatcher watcher) {
        for (int next = from; !fight.over(); next++) {
            if (next == fight.heroes().size()) {
                monsterTurns.move(fight, dice, log, watcher);
                if (!fight.over()) {
                    endRound(fight, dice, log);
                }
                next = -1;
            } else if (fight.sides().engaged(fight.order().heroAt(next))) {
                Hero hero = fight.heroes().get(fight.order().heroAt(next));
                Condition stun = hero.conditions().with(Modifier.LOSES_TURN);
                if (stun == null) {
                    fight.order().giveTurnTo(next);
                    return;
                }
                log.say(Style.WARNING, () -> hero.name() + " is " + stun.name() + " and loses the turn.");
            }
        }
    }

    private void endRound(Fight fight, Dice dice, Log log) {
        int health = combatRules.in(fight).effectiveHealing(rules.healthRegen());
        int magic = combatRules.in(fight).effectiveHealing(rules.magicRegen());
        if (fight.round() == 1 && health + magic > 0) {
            log.say(
                    Style.MUTED,
                    () -> "After each round "
                            + (health == 0 ? "heroes regain " : "everyone regains " + health + " health, and heroes ")
                            + magic + " magic.");
        } else if (fight.round() == rules.fadeAfter() + 1) {
            log.say(Style.WARNING, () -> "The fight drags on: regeneration and healing begin to fade.");
        }
        EffectResolver resolver = new EffectResolver(combatRules, fight, dice, log);
        for (Fighter fighter : fight.sides().everyone()) {
            if (fighter.standing()) {
                recover(fight, fighter, health, magic, log);
                if (!fighter.standing()) {
                    resolver.raise(Moment.FAINT, fighter, fight.sides().firstFoeOf(fighter), Impact.NONE);
                    resolver.note(new FightEvent.Fainted(fighter));
                }
            }
            fighter.conditions().wearOff();
        }
        fight.nextRound();
        resolver.settle();
        beginRound(fight, dice, log);
    }

    private void recover(Fight fight, Fighter fighter, int health, int magic, Log log) {
        if (fighter instanceof Hero hero) {
            hero.refresh(magic);
        }
        fighter.heal(health);
        boolean wears = fighter.conditions().amount(Modifier.LOSES_HEALTH) > 0;
        for (ConditionsView.Active active : wears ? fighter.conditions().active() : List.<ConditionsView.Active>of()) {
            if (active.condition().modifiers().contains(Modifier.LOSES_HEALTH)) {
                wear(
                        fighter,
                        active.amount(),
                        fighter instanceof Monster monster
                                        && monster.species().kind().unique()
                                ? rules.bossWear()
                                : 100,
                        active.condition().stem(),
                        log);
            }
        }
        wear(fighter, fight.round() - rules.exhaustAfter(), 100, "exhaustion", log);
    }

    private static void wear(Fighter fighter, int percent, int share, String cause, Log log) {
        if (percent > 0 && fighter.standing()) {
            int damage = Math.max(1, Amounts.percent(Amounts.percent(fighter.maxHealth(), percent), share));
            fighter.hurt(damage);
            log.say(
                    Style.WARNING,
                    () -> fighter.name() + " loses " + damage + " to " + cause
                            + (fighter.standing() ? "." : " and faints."));
        }
    }
}
