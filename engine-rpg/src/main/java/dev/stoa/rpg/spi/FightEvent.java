package dev.stoa.rpg.spi;

/**
 * Something that has happened in a fight. Mechanics hear of it after the triggers that it has set off. Later releases may add kinds.
 *
 * @since 1.2
 */
public interface FightEvent {
    /** The fight has begun. */
    record Started() implements FightEvent {}

    /**
     * A round has begun, and the monsters have not yet shown their moves.
     *
     * @param round its number, from 1
     */
    record RoundStarted(int round) implements FightEvent {}

    /**
     * A blow of any kind has landed, whichever side dealt it.
     *
     * @param attacker who dealt it
     * @param target who took it, and may have fainted
     * @param damage how much it dealt
     */
    record Hit(Combatant attacker, Combatant target, int damage) implements FightEvent {}
}
