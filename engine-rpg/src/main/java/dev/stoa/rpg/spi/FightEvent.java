package dev.stoa.rpg.spi;

import java.util.List;
import java.util.Optional;

/**
 * Something that has happened in a fight. Unless its kind says otherwise, mechanics hear of it after the triggers that it has set off.
 * Only the game implements it.
 *
 * <p>Later releases may add kinds of event, and may add components to these records. So read them through their accessors, and not with record
 * patterns. Their constructors are for tests.
 *
 * @since 1.2
 */
public interface FightEvent {
    /** The fight has begun, and no trigger has yet gone off. */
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
     * @param spellId the spell that dealt it, if one did
     */
    record Hit(Combatant attacker, Combatant target, int damage, Optional<String> spellId) implements FightEvent {}

    /** The monsters have picked their moves for this round, which {@link Battle#plannedMove} now gives. */
    record MovesPlanned() implements FightEvent {}

    /**
     * A fighter has done something. Mechanics hear of it before its triggers go off, and before they hear of its hits.
     *
     * @param action what was done
     * @param reached the fighters whom its blow or its hostile effects were aimed at, even if they dodged; none for a guard, a potion or a {@link FightAction}
     */
    record Acted(ActionView action, List<Combatant> reached) implements FightEvent {}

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
