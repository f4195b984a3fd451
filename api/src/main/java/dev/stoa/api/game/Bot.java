package dev.stoa.api.game;

import dev.stoa.api.dice.Dice;

/** Plays a game. One instance serves many games on many threads, so it keeps no state. */
@FunctionalInterface
public interface Bot {
    /**
     * Chooses the next action for the seat to move, without changing the game. A fair bot uses only what a player can see.
     * In a mode with secrets it has no choice, since it is handed what {@link Rules#imagine} gives.
     *
     * @param game an unfinished game that the mode's own {@link Rules} made, so it may be cast
     * @param dice the bot's own dice, never the game's
     * @return the id of an action that is {@link Action#openToBots}, completed by {@link Action#idWith(String)} if it takes text, or by
     *     {@link Action#idWith(java.util.List)} if it takes a selection
     */
    String choose(Game game, Dice dice);

    /**
     * Advises a person who asks the mode's default bot for a hint. Override it to say more than the move.
     *
     * @param game as for {@link #choose}
     * @param dice as for {@link #choose}
     * @return the advice
     * @since 1.1
     */
    default Hint hint(Game game, Dice dice) {
        return new Hint(choose(game, dice), "");
    }
}
