package dev.stoa.api.internal.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.OptionException;
import java.util.List;
import java.util.concurrent.CancellationException;

/** The search bot. It looks only at the action list and at what {@link Rules#imagine} gives. */
public record MctsBot(Rules rules, int playouts) implements Bot {
    public static final int USUAL_PLAYOUTS = 1000;

    /** The tree has a node for each playout, and this many fit the default heap. */
    private static final int MOST_PLAYOUTS = 200_000;

    public static MctsBot of(Rules rules, String playouts) {
        int count = playouts.matches("[0-9]{1,9}") ? Integer.parseInt(playouts) : 0;
        if (count < 1 || count > MOST_PLAYOUTS) {
            throw new OptionException("The bot '" + Bots.MCTS + ":N' takes from 1 to " + MOST_PLAYOUTS
                    + " playouts a move, not '" + playouts + "'.");
        }
        return new MctsBot(rules, count);
    }

    @Override
    public String choose(Game game, Dice dice) {
        SearchTree tree = new SearchTree(dice);
        List<String> moves = tree.moves(game);
        if (moves.size() == 1) {
            return moves.get(0);
        }
        int seat = game.seatToMove();
        for (int i = 0; i < playouts; i++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("Nobody waits for this move any more.");
            }
            tree.playOut(rules.imagine(game, seat, dice));
        }
        return tree.best(seat, moves);
    }
}
