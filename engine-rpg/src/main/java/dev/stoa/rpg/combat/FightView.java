package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fight, to be read. Heroes and monsters are given by their places in their sides, from 0. */
public interface FightView {
    List<? extends HeroView> heroes();

    List<? extends MonsterView> monsters();

    int round();

    int turn();

    /** The hero whose turn it is. */
    HeroView hero();

    HeroMemory memory();

    /** The heroes who can still act in this round, after the one whose turn it is. */
    List<Integer> waiting();

    /** Whether an effect could now give the hero whose turn it is another. */
    boolean mayGainTurn();

    /** Whether both stand and may strike each other. */
    boolean faces(int hero, int monster);

    /** The hero at whom a monster's move is aimed: one who taunts, or its mark, or else whoever is left. */
    @Nullable
    HeroView victimOf(int monster);

    /** The percentage of damage that a fighter's allies shield it from. Those who shield are not shielded. */
    int coverOf(Combatant fighter);

    /** The standing fighters whom an effect would reach. */
    List<? extends FighterView> reach(FighterView user, Effect.Aim aim, FighterView target);

    /** Whether a hero has anyone left to fight. */
    default boolean engaged(int hero) {
        for (int monster = 0; monster < monsters().size(); monster++) {
            if (faces(hero, monster)) {
                return true;
            }
        }
        return false;
    }

    /** The monsters that the hero whose turn it is faces. */
    default List<Integer> targets() {
        List<Integer> targets = new ArrayList<>(Amounts.MOST_IN_A_SIDE);
        for (int monster = 0; monster < monsters().size(); monster++) {
            if (faces(turn(), monster)) {
                targets.add(monster);
            }
        }
        return targets;
    }

    /** An ability that is aimed at no one monster is offered once, under the first. */
    default List<Integer> targets(Ability ability) {
        return ability.aimed() ? targets() : targets().subList(0, 1);
    }
}
