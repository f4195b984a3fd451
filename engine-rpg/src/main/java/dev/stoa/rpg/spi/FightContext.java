package dev.stoa.rpg.spi;

import java.util.List;

/**
 * What a {@link Mechanic} can do in a fight: all that an effect can, and more. It holds for one call. {@link #grantTurn}, {@link #escape} and
 * {@link #summon} act for a user. While a {@link FightEvent.Hit} is handled that is its attacker, and otherwise it is a hero. So to have
 * a monster summon or escape, give it an effect through {@link #use}.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.2
 */
public interface FightContext extends EffectContext {
    /**
     * Has a fighter use some effects, once this call has returned. That is how a mechanic deals damage or rolls a chance.
     *
     * @param user who uses them
     * @param effects what is used, in order
     * @param target at whom they are aimed
     */
    void use(Combatant user, List<Effect> effects, Combatant target);

    /**
     * Has a monster give up, once this call has returned. It leaves the fight, and pays as if it had been felled.
     *
     * @param monster one who stands
     */
    void surrender(Combatant monster);

    /**
     * Has a monster make the move that it shows, once this call has returned, unless that move is foiled. It is an extra move: the monster
     * still makes it in its own turn.
     *
     * @param monster one who stands
     */
    void grantExtraMove(Combatant monster);
}
