package dev.stoa.zombie.outbreak;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;

/** Plays the quickest win that is known, and where it sees none, says so and plays greedily. */
final class SolverBot implements Bot {
    @Override
    public String choose(Game game, Dice dice) {
        return hint(game, dice).actionId();
    }

    @Override
    public Hint hint(Game game, Dice dice) {
        return ((OutbreakGame) game).hint();
    }
}
