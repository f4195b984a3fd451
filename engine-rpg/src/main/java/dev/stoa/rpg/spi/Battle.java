package dev.stoa.rpg.spi;

import dev.stoa.api.content.Content;
import java.util.List;
import java.util.Optional;

/**
 * A fight as the player sees it.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.1
 */
public interface Battle {
    /** {@return the round, from 1} */
    int round();

    /** {@return the party, the fainted included} */
    List<? extends Combatant> heroes();

    /** {@return the monsters, the fainted included; action ids number them from 1} */
    List<? extends Combatant> monsters();

    /** {@return the game's entries, an extension's own types among them} */
    Content content();

    /**
     * {@return the odds of a strike now, by the scenario's formula}
     *
     * @param attacker who strikes
     * @param strike how
     * @param target whom
     */
    Blow strikeOdds(Combatant attacker, Strike strike, Combatant target);

    /**
     * {@return the odds of a spell now, by the scenario's formula}
     *
     * @param caster who casts
     * @param spell what
     * @param target at whom
     */
    Blow spellOdds(Combatant caster, SpellView spell, Combatant target);

    /**
     * {@return what is left of some healing in this round; it fades, so that no fight can be dragged out}
     *
     * @param amount health or magic
     */
    int effectiveHealing(int amount);

    /** {@return the damage of the blow that has set off the effect that asks; 0 if no blow has} */
    int triggerDamage();

    /** {@return the magic that this blow cost; 0 if it was no spell} */
    int triggerMagicCost();

    /**
     * {@return the move that a monster is to make next, even if that is foiled; nothing once it has fainted or has nobody to fight}
     *
     * @param monster one of the fight
     * @since 1.2
     */
    default Optional<ActionView> plannedMove(Combatant monster) {
        return Optional.empty();
    }

    /**
     * Reads the state of an extension's {@link Mechanic}, as it is in this fight or this forecast.
     *
     * @param <S> the state
     * @param type its class
     * @return the state, unless the scenario lacks that mechanic
     * @since 1.2
     */
    default <S extends Record> Optional<S> state(Class<S> type) {
        return Optional.empty();
    }

    /**
     * {@return whether a monster's next move will come to nothing, through its conditions or a mechanic}
     *
     * @param monster one of the fight
     * @since 1.2
     */
    default boolean isFoiled(Combatant monster) {
        return false;
    }
}
