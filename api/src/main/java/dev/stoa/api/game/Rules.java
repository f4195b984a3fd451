package dev.stoa.api.game;

import dev.stoa.api.dice.Dice;

/** Starts and restores games. One instance serves many games on many threads, so it must be immutable. */
public interface Rules {
    /**
     * Starts a game.
     *
     * @param dice the game's only source of chance, which it keeps
     * @return the game
     */
    Game start(Dice dice);

    /**
     * Makes a game that goes on exactly as the saved one would have. It must not roll the dice.
     *
     * @param saved what {@link Game#snapshot} gave, perhaps in an earlier version of the mode
     * @param dice the dice as they were at that moment
     * @return the game
     * @throws IllegalArgumentException if the snapshot cannot be read; the player sees the message
     */
    Game restore(Snapshot saved, Dice dice);
}
