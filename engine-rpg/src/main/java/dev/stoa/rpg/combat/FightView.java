package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.mechanics.FightRulings;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.FightAction;
import java.util.ArrayList;
import java.util.List;

/** A fight, to be read. Heroes and monsters are given by their places in their sides, from 0. */
public interface FightView {
    List<? extends HeroView> heroes();

    List<? extends MonsterView> monsters();

    SidesView sides();

    /** The mechanics that act in fights, with their states in this one. */
    List<MechanicSlot<?>> mechanics();

    FightRulings rulings();

    int round();

    int turn();

    /** The hero whose turn it is. */
    HeroView hero();

    HeroMemory memory();

    /** The heroes who can still act in this round, after the one whose turn it is. */
    List<Integer> waiting();

    /** Whether an effect could now give the hero whose turn it is another. */
    boolean mayGainTurn();

    /** The monsters that the hero whose turn it is faces. */
    default List<Integer> targets() {
        List<Integer> targets = new ArrayList<>(Amounts.MOST_IN_A_SIDE);
        for (int monster = 0; monster < monsters().size(); monster++) {
            if (sides().faces(turn(), monster)) {
                targets.add(monster);
            }
        }
        return targets;
    }

    /** An ability that is aimed at no one monster is offered once, under the first. */
    default List<Integer> targets(Ability ability) {
        return ability.aimed() ? targets() : targets().subList(0, 1);
    }

    /** At whom the effects of a mechanic's action are aimed. */
    default FighterView targetOf(FightAction<?> action) {
        return action.target().map(FighterView.class::cast).orElseGet(() -> monsters()
                .get(targets().get(0)));
    }

    /** Whether the hero whose turn it is has a use of an ability left. A mechanic may lift the limit. */
    default boolean hasUseLeft(Ability ability) {
        return memory().usesLeft(hero(), ability) > 0 || rulings().hasUnlimitedUses(ability.id());
    }

    /** Whether one of the band has got away, unpaid for. */
    boolean hasAnyEscaped();
}
