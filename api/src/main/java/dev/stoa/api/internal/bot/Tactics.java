package dev.stoa.api.internal.bot;

import dev.stoa.api.game.Game;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Looks one move ahead for each side, so that no win or loss in one is left to the luck of a search. */
final class Tactics {
    /** A move with chance or secrets in it counts as a sure win if it wins in so many imagined games. */
    private static final int SAMPLES = 40;

    private final Rules rules;
    private final Game game;
    private final int seat;
    private final CountingDice dice;
    private final SearchTree tree;
    private final boolean secrets;

    /** The reply that beat the last move, which most likely beats the next too. */
    private String lastWinningReply = "";

    Tactics(Rules rules, Game game, CountingDice dice, SearchTree tree, boolean secrets) {
        this.rules = rules;
        this.game = game;
        this.seat = game.seatToMove();
        this.dice = dice;
        this.tree = tree;
        this.secrets = secrets;
    }

    boolean winsAtOnce(String move) {
        for (int sample = 0; sample < SAMPLES; sample++) {
            Game tried = rules.imagine(game, seat, dice);
            boolean certain = dice.appliesWithoutChance(tried, move) && !secrets;
            if (!SolvingSearchTree.wins(payoffsOf(tried), seat)) {
                return false;
            }
            if (certain) {
                break;
            }
        }
        return true;
    }

    /** Whether a move surely loses, or lets the next seat win at once. With secrets that seat might not see its win, so the search decides. */
    boolean losesAtOnce(String move) {
        if (secrets) {
            return false;
        }
        Game after = rules.copy(game, dice);
        if (!dice.appliesWithoutChance(after, move)) {
            return false;
        }
        if (after.outcome().isPresent() || after.seatToMove() == seat) {
            return SolvingSearchTree.loses(payoffsOf(after), seat);
        }
        Optional<String> winning = tree.moves(after).stream()
                .sorted(Comparator.comparing(reply -> !reply.equals(lastWinningReply)))
                .filter(reply -> {
                    Game answered = rules.copy(after, dice);
                    return dice.appliesWithoutChance(answered, reply)
                            && SolvingSearchTree.wins(payoffsOf(answered), after.seatToMove());
                })
                .findFirst();
        winning.ifPresent(reply -> lastWinningReply = reply);
        return winning.isPresent();
    }

    private static List<Long> payoffsOf(Game game) {
        return game.outcome().map(Outcome::payoffs).orElse(List.of());
    }
}
