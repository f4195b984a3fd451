package dev.stoa.api.internal.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.OptionException;
import java.util.List;

/** The bot {@code mcts}. It looks only at the action list and at what {@link Rules#imagine} gives. */
public record MctsBot(Rules rules, int playouts) implements Bot {
    public static final int USUAL_PLAYOUTS = 1000;

    /** The tree has a node for each playout, and this many fit the default heap. */
    private static final int MOST_PLAYOUTS = 200_000;

    /** Reads the N of a name such as {@code mcts:N}. */
    public static int playoutsOf(String bot, String playouts) {
        int count = playouts.matches("[0-9]{1,9}") ? Integer.parseInt(playouts) : 0;
        if (count < 1 || count > MOST_PLAYOUTS) {
            throw new OptionException("The bot '" + bot + ":N' takes from 1 to " + MOST_PLAYOUTS
                    + " playouts a move, not '" + playouts + "'.");
        }
        return count;
    }

    @Override
    public String choose(Game game, Dice dice) {
        SearchTree tree = new SearchTree(dice);
        List<String> moves = tree.moves(game);
        if (moves.size() == 1) {
            return moves.get(0);
        }
        int seat = game.seatToMove();
        tree.grow(() -> rules.imagine(game, seat, dice), playouts);
        return tree.ranked(seat, moves).get(0).move.id();
    }
}
