package dev.stoa.api.internal.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The bot {@code search}. Like {@code mcts}, it looks only at the action list and at what {@link Rules#imagine} gives.
 *
 * @param playouts how many it makes for a move; with none given, more where an evaluation makes them short
 */
public record SearchBot(Rules rules, int seats, boolean secrets, OptionalInt playouts) implements Bot {
    private static final int USUAL_WITH_EVALUATION = 10_000;

    @Override
    public String choose(Game game, Dice own) {
        CountingDice dice = new CountingDice(own);
        SearchTree tree = new SolvingSearchTree(rules, dice, seats, secrets);
        List<String> moves = tree.moves(game);
        if (moves.size() == 1) {
            return moves.get(0);
        }
        Tactics tactics = new Tactics(rules, game, dice, tree, secrets);
        return moves.stream().filter(tactics::winsAtOnce).findFirst().orElseGet(() -> {
            int seat = game.seatToMove();
            boolean evaluates =
                    rules.evaluate(rules.imagine(game, seat, dice), seat).isPresent();
            tree.grow(
                    () -> rules.imagine(game, seat, dice),
                    playouts.orElse(evaluates ? USUAL_WITH_EVALUATION : MctsBot.USUAL_PLAYOUTS));
            List<String> ranked = tree.ranked(seat, moves).stream()
                    .map(node -> node.move.id())
                    .toList();
            // With few playouts, the one move that stops a loss may be among those that were never tried.
            return Stream.concat(ranked.stream(), moves.stream())
                    .distinct()
                    .filter(move -> !tactics.losesAtOnce(move))
                    .findFirst()
                    .orElse(ranked.get(0));
        });
    }
}
