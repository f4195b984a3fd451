package dev.stoa.rpg.spi;

import java.util.List;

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

    /** The monsters have picked their moves for this round, which {@link Battle#nextAction} now gives. */
    record MovesShown() implements FightEvent {}

    /**
     * A fighter has attacked, cast a spell, used an ability, guarded or made a move. Mechanics hear of it before they hear of its hits.
     *
     * @param action what was done
     * @param reached the foes and allies whom its hostile effects came to, whether or not they dodged
     */
    record Acted(CombatAction action, List<Combatant> reached) implements FightEvent {}

    /**
     * A monster has been summoned. It may have taken the place of one that had fainted.
     *
     * @param monster the newcomer
     */
    record Joined(Combatant monster) implements FightEvent {}

    /**
     * A fighter has fainted. It comes once, after the hit that has felled them, if one has.
     *
     * @param fighter who has fainted
     */
    record Fainted(Combatant fighter) implements FightEvent {}
}
