package dev.stoa.zombie.outbreak;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;
import java.util.List;

/** Plays the quickest win that is known, and where it sees none, says so and plays greedily. */
final class SolverBot implements Bot {
    @Override
    public String choose(Game game, Dice dice) {
        return hint(game, dice).actionId();
    }

    @Override
    public Hint hint(Game game, Dice dice) {
        OutbreakGame outbreak = (OutbreakGame) game;
        List<String> win = outbreak.quickestWin();
        return win.isEmpty()
                ? new Hint(outbreak.greedyAction(), "But no win is in sight from here; undo, and ask again.")
                : new Hint(win.get(0), "It leads to a win in round " + (outbreak.round() + win.size()) + ".");
    }
}
