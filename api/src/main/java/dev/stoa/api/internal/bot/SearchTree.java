package dev.stoa.api.internal.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A Monte Carlo tree search over information sets, for one move. A node stands for a sequence of moves, whatever the
 * secrets and the rolls were, so each playout may bring a different game. Each seat plays for its own payoff. This is the textbook search of the bot {@code mcts}, whose every move must stay as it is.
 */
sealed class SearchTree permits SolvingSearchTree {
    /** The weight of trying a move that is little known, against payoffs scaled from 0 to 1. */
    private static final double EXPLORATION = 0.7;

    /** A playout that is not over after so many random turns counts as the worst end for everybody. */
    private static final int LONGEST_PLAYOUT = 1000;

    /** More texts or selections than this would each be tried too seldom to be compared. */
    private static final int MOST_SAMPLES = 24;

    private static final Bot RANDOM = Bots.onlyRandom().named(Bots.RANDOM).orElseThrow();

    private final Dice dice;
    private final int sampleOffset;
    final SearchNode root = new SearchNode(new SearchNode.Move(0, ""));
    private double leastPayoff = Double.POSITIVE_INFINITY;
    private double greatestPayoff = Double.NEGATIVE_INFINITY;

    SearchTree(Dice dice) {
        this.dice = dice;
        this.sampleOffset = dice.below(Integer.MAX_VALUE);
    }

    /** The ids of the actions that are open to bots. One that takes text or a selection stands for the same few of those in every playout. */
    List<String> moves(Game game) {
        List<String> moves = new ArrayList<>();
        for (Action action : game.actions()) {
            if (!action.openToBots()) {
                continue;
            }
            if (action.input().isPresent()) {
                List<String> samples = action.input().get().samples();
                int stride = (samples.size() + MOST_SAMPLES - 1) / MOST_SAMPLES;
                for (int i = sampleOffset % stride; i < samples.size(); i += stride) {
                    moves.add(action.idWith(samples.get(i)));
                }
            } else if (action.selection().isPresent()) {
                Subsets.some(action.selection().get(), MOST_SAMPLES, Dice.seeded(sampleOffset))
                        .forEach(ids -> moves.add(action.idWith(ids)));
            } else {
                moves.add(action.id());
            }
        }
        if (moves.isEmpty()) {
            throw new IllegalStateException("The game is not over, but no action is open to a bot.");
        }
        return moves;
    }

    /** Plays a copy of the game down the tree to a new node and on at random, and tells the nodes how it ended. */
    private void playOut(Game game) {
        List<SearchNode> path = new ArrayList<>();
        SearchNode node = root;
        do {
            SearchNode parent = node;
            node = select(childrenOf(parent, game, path.size()), game);
            path.add(node);
            play(parent, node, game);
        } while (node.visits > 0 && node.proved.isEmpty() && game.outcome().isEmpty());
        Optional<List<? extends Number>> payoffs = node.proved.isEmpty() ? estimate(game) : Optional.of(node.proved);
        for (SearchNode visited : path) {
            visited.visits++;
            payoffs.ifPresent(end -> reward(visited, end));
        }
        learn(path);
    }

    /** Returns the moves that are known from the position which a playout has reached after so many moves. */
    Map<SearchNode.Move, SearchNode> childrenOf(SearchNode parent, Game game, int depth) {
        return parent.children;
    }

    void play(SearchNode parent, SearchNode child, Game game) {
        game.apply(child.move.id(), Log.silent());
    }

    /** Returns what a game that has left the tree is worth, by playing it on at random. */
    Optional<List<? extends Number>> estimate(Game game) {
        Optional<Outcome> outcome = game.outcome();
        for (int turn = 0; turn < LONGEST_PLAYOUT && outcome.isEmpty(); turn++) {
            game.apply(RANDOM.choose(game, dice), Log.silent());
            outcome = game.outcome();
        }
        return outcome.map(Outcome::payoffs);
    }

    /** Is called with the nodes of each playout, once they have been told how it ended. */
    void learn(List<SearchNode> path) {}

    double exploration() {
        return EXPLORATION;
    }

    private SearchNode select(Map<SearchNode.Move, SearchNode> children, Game game) {
        int seat = game.seatToMove();
        List<SearchNode.Move> untried = new ArrayList<>();
        List<SearchNode> tried = new ArrayList<>();
        for (String id : moves(game)) {
            SearchNode.Move move = new SearchNode.Move(seat, id);
            SearchNode child = children.get(move);
            if (child == null) {
                untried.add(move);
            } else {
                child.offers++;
                tried.add(child);
            }
        }
        return untried.isEmpty()
                ? Collections.max(tried, Comparator.comparingDouble(this::upperBound))
                : children.computeIfAbsent(dice.pick(untried), SearchNode::new);
    }

    private void reward(SearchNode node, List<? extends Number> payoffs) {
        if (node.move.seat() >= payoffs.size()) {
            throw new IllegalStateException("The outcome has no payoff for seat " + node.move.seat() + ".");
        }
        double payoff = payoffs.get(node.move.seat()).doubleValue();
        node.ends++;
        node.payoffs += payoff;
        leastPayoff = Math.min(leastPayoff, payoff);
        greatestPayoff = Math.max(greatestPayoff, payoff);
    }

    double upperBound(SearchNode node) {
        // Payoffs are scaled by the range seen so far, which may still be too narrow. So every move gets some visits,
        // however bad its first playouts were.
        if (node.visits < Math.sqrt(node.offers) / 2) {
            return Double.POSITIVE_INFINITY;
        }
        // StrictMath gives the same bits on every machine, and so the same moves.
        return meanPayoff(node) + exploration() * Math.sqrt(StrictMath.log(node.offers) / node.visits);
    }

    /** The mean payoff, from 0 for the least that the search has met to 1 for the greatest. */
    final double meanPayoff(SearchNode node) {
        return greatestPayoff > leastPayoff
                ? (node.payoffs - node.ends * leastPayoff) / (greatestPayoff - leastPayoff) / node.visits
                : (double) node.ends / node.visits;
    }

    /** One payoff on that scale. */
    final double scaled(double payoff) {
        return greatestPayoff > leastPayoff ? (payoff - leastPayoff) / (greatestPayoff - leastPayoff) : 1;
    }

    /** Returns the moves that were tried, with the most tried first. Of equal ones, the earlier comes first. */
    List<SearchNode> ranked(int seat, List<String> moves) {
        List<SearchNode> tried = moves.stream()
                .flatMap(id -> Stream.ofNullable(root.children.get(new SearchNode.Move(seat, id))))
                .sorted(Comparator.<SearchNode>comparingInt(node -> node.visits)
                        .thenComparingDouble(this::meanPayoff)
                        .reversed())
                .toList();
        if (tried.isEmpty()) {
            throw new IllegalStateException("Rules.imagine gave a game with other actions.");
        }
        return tried;
    }

    /** Makes some playouts, each on a game that a seat imagines, unless the thread is interrupted or the best move is proved. */
    final void grow(Supplier<Game> imagined, int playouts) {
        for (int i = 0; i < playouts && root.proved.isEmpty(); i++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("Nobody waits for this move any more.");
            }
            playOut(imagined.get());
        }
    }
}
