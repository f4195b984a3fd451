package dev.stoa.rpg.spi;

import java.util.List;

/**
 * Decides what monsters do. Bind one with {@link RpgBinder#behaviours}, and name it in a scenario's {@code monsters}. It is asked as
 * each round begins, and the player then sees its choice. It must keep no state, since a save holds none of it.
 *
 * @since 1.1
 */
public interface MonsterBehaviour {
    /** {@return whether monsters have their moves and traits, or else only attack} */
    default boolean usesMoves() {
        return true;
    }

    /**
     * Picks the move of this round. It is not asked after a wind-up, which has promised the move that follows it.
     *
     * @param monster one who stands
     * @param moves its moves; at least one
     * @param inTurn the index of the one after its last
     * @param battle the fight
     * @return an index of the moves
     */
    default int chooseMove(Combatant monster, List<? extends MoveView> moves, int inTurn, Battle battle) {
        return inTurn;
    }

    /**
     * Picks the hero at whom it aims, unless one draws its blows.
     *
     * @param monster one who stands
     * @param foes the heroes whom it may strike; at least two
     * @param drawn one of them, picked by the dice
     * @param battle the fight
     * @return one of the foes
     */
    default Combatant chooseTarget(Combatant monster, List<? extends Combatant> foes, Combatant drawn, Battle battle) {
        return drawn;
    }
}
