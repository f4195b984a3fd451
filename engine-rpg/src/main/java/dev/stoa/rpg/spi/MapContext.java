package dev.stoa.rpg.spi;

import dev.stoa.api.dice.Dice;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a {@link Mechanic} can do outside a fight. It holds for one call. Only {@link #say} writes to the log.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.2
 */
public interface MapContext extends MechanicView {
    /**
     * Adds a line to the log. A simulation never asks for the words.
     *
     * @param sentence gives the line
     */
    void say(Supplier<String> sentence);

    /** {@return the mechanic's own dice, which are saved with the game and disturb no other roll} */
    Dice dice();

    /**
     * Changes a hero's health, which stays between 1 and their maximum.
     *
     * @param hero one of {@link #heroes}
     * @param amount below 0 for a loss
     */
    void addHealth(Combatant hero, int amount);

    /**
     * Changes a hero's magic, which stays between 0 and their maximum.
     *
     * @param hero one of {@link #heroes}
     * @param amount below 0 for a loss
     */
    void addMagic(Combatant hero, int amount);

    /**
     * Changes the party's gold. A loss takes no more than there is.
     *
     * @param amount below 0 for a loss
     */
    void addGold(int amount);

    /**
     * Changes the party's water, as far as it can carry it. Where steps spend no water, this does nothing.
     *
     * @param amount below 0 for a loss
     */
    void addWater(int amount);

    /**
     * Has monsters of the party's level attack, once the player's action is done. A walk stops there. If that action has itself begun a fight, or another call came first, they stay away.
     *
     * @param monsters one to three ids, of which a small party meets only the first; where heroes are paired off, each gets one of them
     * @throws IllegalArgumentException if there is no such monster, or their number is wrong
     */
    void startFight(List<String> monsters);
}
