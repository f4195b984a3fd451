package dev.stoa.rpg.spi;

import java.util.List;

/**
 * Something that a fighter does with a turn, as a {@link FightMechanic} is asked about it or told of it.
 *
 * @param kind what sort of action it is
 * @param id the id of the spell, ability or move; empty for an attack or a guard
 * @param user who does it
 * @param target at whom it is aimed; for an action that needs no target, the first foe
 * @param effects what it does, beside the blow of an attack or a spell
 * @since 1.2
 */
public record CombatAction(Kind kind, String id, Combatant user, Combatant target, List<Effect> effects) {
    /** The sorts of action. Later releases may add constants. */
    public enum Kind {
        /** A hero's plain attack. */
        ATTACK,
        /** A hero's spell. */
        SPELL,
        /** A hero's ability or skill. */
        ABILITY,
        /** A hero's guard. */
        GUARD,
        /** A monster's move. */
        MOVE
    }
}
