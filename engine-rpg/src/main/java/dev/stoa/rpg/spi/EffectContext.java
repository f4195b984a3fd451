package dev.stoa.rpg.spi;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * What an effect can do to a fight. Each change keeps within the game's limits, and is told in the log. It holds
 * for one call of {@link Effect#apply}, and takes only the fighters that this call and the context give.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.1
 */
public interface EffectContext extends Battle {
    /** {@return the damage of the effect's blow; 0 if it has none} */
    int damageDealt();

    /**
     * Restores health to one who stands.
     *
     * @param fighter to whom
     * @param amount the health, before it has {@linkplain #effectiveHealing faded}
     */
    void heal(Combatant fighter, int amount);

    /**
     * Restores a hero's magic.
     *
     * @param fighter to whom
     * @param amount the magic, before it has {@linkplain #effectiveHealing faded}
     */
    void restoreMagic(Combatant fighter, int amount);

    /**
     * Takes a hero's magic.
     *
     * @param fighter from whom
     * @param amount the most to take
     * @return what was taken
     */
    int drainMagic(Combatant fighter, int amount);

    /**
     * Takes a hero's gold.
     *
     * @param fighter from whom
     * @param amount the most to take
     * @return what was taken
     */
    int takeGold(Combatant fighter, int amount);

    /**
     * Gives a hero gold.
     *
     * @param fighter to whom
     * @param amount the gold
     */
    void giveGold(Combatant fighter, int amount);

    /**
     * Gives a condition, unless the fighter has it stronger.
     *
     * @param fighter to whom
     * @param condition the condition's id
     * @param amount its strength, from 0 to 100
     * @param rounds how long it lasts, from 1; what monsters give, or their turn brings, starts with the next round
     */
    void inflict(Combatant fighter, String condition, int amount, int rounds);

    /**
     * Ends every harmful condition.
     *
     * @param fighter whose
     */
    void cleanse(Combatant fighter);

    /**
     * Ends every helpful condition that would wear off.
     *
     * @param fighter whose
     */
    void dispel(Combatant fighter);

    /** Lets the user act once more, if that is the hero whose turn it is. The party gets one such turn in a round. */
    void grantTurn();

    /** Takes the user out of the fight, if that is a monster. It pays no reward. */
    void escape();

    /**
     * Calls a monster to the user's side, if that is the monsters' and there is room.
     *
     * @param monster the monster's id
     */
    void summon(String monster);

    /**
     * Adds to the line of the log. A simulation never asks for the words.
     *
     * @param fighter whom it is about
     * @param phrase what follows their name, such as {@code shivers}
     */
    void say(Combatant fighter, Supplier<String> phrase);

    /**
     * Changes the state of a {@link Mechanic}, so that packs can work it through an effect. In a scenario without that mechanic it does nothing.
     * It is for effects: a mechanic changes its own state by returning it, and what it returns overwrites a change made here.
     *
     * @param <S> the state
     * @param type its class
     * @param change gives the next state from the present one
     * @since 1.2
     */
    default <S extends Record> void updateState(Class<S> type, UnaryOperator<S> change) {}

    /**
     * Sets off those of a fighter's triggers that wait for a signal. That is how a mechanic gives perks, relics and gear moments of its own.
     *
     * @param signal the id of a {@code trigger-signal} entry
     * @param owner whose triggers
     * @param target at whom their effects are aimed
     * @since 1.2
     */
    default void signal(String signal, Combatant owner, Combatant target) {}
}
