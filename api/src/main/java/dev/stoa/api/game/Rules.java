package dev.stoa.api.game;

import dev.stoa.api.dice.Dice;
import java.util.List;
import java.util.OptionalDouble;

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

    /**
     * Copies a game for a search, through a snapshot unless the mode has a cheaper way.
     *
     * @param game a game that these rules made, which stays as it is
     * @param dice the copy's only source of chance
     * @return a game that shares nothing that can change
     * @since 1.1
     */
    default Game copy(Game game, Dice dice) {
        return restore(game.snapshot(), dice);
    }

    /**
     * Copies a game with all that a seat cannot know drawn afresh. A mode with secrets overrides it. The copy must look
     * the same to the seat, and depend only on what the seat knows and on the dice: sort unseen cards before you shuffle.
     *
     * @param game an unfinished game that these rules made, which stays as it is
     * @param seat whose knowledge the copy keeps
     * @param dice draws the unknowns, and is then the copy's only source of chance
     * @return a game that might be the real one, for all that the seat can tell
     * @since 1.1
     */
    default Game imagine(Game game, int seat, Dice dice) {
        return copy(game, dice);
    }

    /**
     * Guesses what an unfinished game will be worth to a seat. With this, the bot {@code search} stops playing each try out to its end at
     * random, and so tries many more. A few lines that count what matters are enough.
     *
     * @param game an unfinished game that these rules made, which stays as it is
     * @param seat its place among the mode's seats, from 0
     * @return the payoff to expect, on the scale of {@link Outcome#withPayoffs}; nothing if the mode makes no guess
     * @since 1.2
     */
    default OptionalDouble evaluate(Game game, int seat) {
        return OptionalDouble.empty();
    }

    /**
     * Adds a game that a person has finished to the player's profile. It is a pure function.
     *
     * @param profile the profile as it is now, which other games may have changed since this one began
     * @param finished the game
     * @param people the seats that people took, in order; at least one
     * @return the profile to keep
     * @since 1.1
     */
    default Profile nextProfile(Profile profile, Game finished, List<Integer> people) {
        return profile;
    }

    /**
     * Is called in place of {@link #nextProfile} if the player has asked for a hint in the game. By default hints make no difference.
     *
     * @param profile the profile as it is now
     * @param finished the game
     * @param people the seats that people took, in order; at least one
     * @return the profile to keep
     * @since 1.2
     */
    default Profile nextProfileAfterHints(Profile profile, Game finished, List<Integer> people) {
        return nextProfile(profile, finished, people);
    }
}
