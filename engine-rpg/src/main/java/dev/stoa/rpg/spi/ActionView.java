package dev.stoa.rpg.spi;

import java.util.List;

/**
 * Something that a fighter does, as a {@link FightMechanic} is asked about it or told of it.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.2
 */
public interface ActionView {
    /** The sorts of action. Later releases may add constants. */
    enum Kind {
        /** A hero's plain attack. */
        ATTACK,
        /** A hero's spell. */
        SPELL,
        /** A hero's ability or skill. */
        ABILITY,
        /** A hero's guard. */
        GUARD,
        /** A hero's use of a potion that has effects. */
        POTION,
        /** A {@link FightAction}. */
        MECHANIC,
        /** A monster's move. */
        MOVE
    }

    /** {@return what sort of action it is} */
    Kind kind();

    /** {@return the id of the spell, ability, potion or move; for a mechanic's action, the full id such as {@code camp:make}; empty for an
     * attack or a guard} */
    String id();

    /** {@return who does it} */
    Combatant user();

    /** {@return at whom it is aimed; for an action that needs no target, the first foe} */
    Combatant target();

    /** {@return what it does, beside the blow of an attack or a spell} */
    List<Effect> effects();
}
