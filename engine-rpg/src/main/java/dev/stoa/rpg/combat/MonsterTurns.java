package dev.stoa.rpg.combat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.Species;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.FightEvent;
import dev.stoa.rpg.spi.MonsterBehaviour;
import jakarta.inject.Inject;
import java.util.List;
import java.util.OptionalInt;

/** What the monsters do: they show their moves as a round begins, and make them as it ends. */
public final class MonsterTurns {
    private final CombatRules rules;
    private final MonsterBehaviour behaviour;

    @Inject
    public MonsterTurns(CombatRules rules, MonsterBehaviour behaviour) {
        this.rules = rules;
        this.behaviour = behaviour;
    }

    void plan(Fight fight, Dice dice, Log log) {
        Battle battle = rules.in(fight);
        for (Monster monster : fight.monsters()) {
            if (!monster.standing()) {
                continue;
            }
            monster.changeIfDue().ifPresent(phase -> log.say(Style.SPECIAL, phase::line));
            List<Move> moves = monster.species().pattern();
            if (fight.round() == 1 || !monster.move(-1).effects().isEmpty()) {
                int next = behaviour.chooseMove(monster, moves, monster.step(), battle);
                if (next < 0 || next >= moves.size()) {
                    throw misbehaviour("move " + next + " of " + moves.size());
                }
                monster.advance(next - monster.step());
            }
            List<Fighter> foes = fight.sides().foesOf(monster);
            if (foes.size() > 1) {
                Combatant victim = behaviour.chooseTarget(monster, List.copyOf(foes), dice.pick(foes), battle);
                if (!foes.contains(victim)) {
                    throw misbehaviour("a victim who is not among the foes");
                }
                monster.mark(fight.heroes().indexOf(victim));
            }
        }
        if (!fight.mechanics().isEmpty()) {
            new EffectResolver(rules, fight, dice, log).tell(new FightEvent.MovesPlanned());
        }
    }

    void move(Fight fight, Dice dice, Log log, FightWatcher watcher) {
        fight.order().giveTurnToMonsters();
        watcher.saw(fight, OptionalInt.empty(), "");
        List<Monster> present = fight.monsters();
        for (int place = 0; place < present.size(); place++) {
            Monster monster = present.get(place);
            Hero victim = fight.sides().victimOf(place);
            if (victim == null || !monster.standing()) {
                continue;
            }
            Move move = monster.move(0);
            ActionView action = CombatActions.move(monster, victim);
            if (rules.in(fight).isFoiled(action)) {
                log.say(Style.GAIN, () -> monster.name() + "'s " + move.name() + " comes to nothing.");
            } else {
                EffectResolver resolver = new EffectResolver(rules, fight, dice, log);
                CombatMessage message = new CombatMessage(
                        log,
                        () -> monster.name() + (move.equals(Species.ATTACK) ? " attacks" : " uses " + move.name()));
                resolver.apply(action, message);
                message.say(Style.DANGER);
                resolver.settle();
            }
            watcher.saw(fight, OptionalInt.of(place), move.name());
            monster.advance(1);
        }
    }

    private IllegalStateException misbehaviour(String choice) {
        return new IllegalStateException("The behaviour " + behaviour.getClass().getName() + " picked " + choice);
    }
}
