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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A Monte Carlo tree search over information sets, for one move. A node stands for a sequence of moves, whatever the
 * secrets and the rolls were, so each playout may bring a different game. Each seat plays for its own payoff.
 */
final class SearchTree {
    /** The weight of trying a move that is little known, against payoffs scaled from 0 to 1. */
    private static final double EXPLORATION = 0.7;

    /** A playout that is not over after so many random turns counts as the worst end for everybody. */
    private static final int LONGEST_PLAYOUT = 1000;

    /** More texts or selections than this would each be tried too seldom to be compared. */
    private static final int MOST_SAMPLES = 24;

    private static final Bot RANDOM = Bots.onlyRandom().named(Bots.RANDOM).orElseThrow();

    private final Dice dice;
    private final int sampleOffset;
    private final Node root = new Node(new Move(0, ""));
    private double leastPayoff = Double.POSITIVE_INFINITY;
    private double greatestPayoff = Double.NEGATIVE_INFINITY;

    private record Move(int seat, String id) {}

    private static final class Node {
        private final Move move;
        private final Map<Move, Node> children = new HashMap<>();

        /** How often the move could have been chosen; secrets and chance may rule it out in a playout. */
        private int offers = 1;

        private int visits;
        private int ends;
        private double payoffs;

        Node(Move move) {
            this.move = move;
        }
    }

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
                        .forEach(ids -> moves.add(action.idChoosing(ids)));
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
    void playOut(Game game) {
        List<Node> path = new ArrayList<>();
        Node node = root;
        do {
            node = select(node, game);
            path.add(node);
            game.apply(node.move.id(), Log.silent());
        } while (node.visits > 0 && game.outcome().isEmpty());
        Optional<Outcome> outcome = game.outcome();
        for (int turn = 0; turn < LONGEST_PLAYOUT && outcome.isEmpty(); turn++) {
            game.apply(RANDOM.choose(game, dice), Log.silent());
            outcome = game.outcome();
        }
        for (Node visited : path) {
            visited.visits++;
            outcome.ifPresent(end -> reward(visited, end.payoffs()));
        }
    }

    private Node select(Node parent, Game game) {
        int seat = game.seatToMove();
        List<Move> untried = new ArrayList<>();
        List<Node> tried = new ArrayList<>();
        for (String id : moves(game)) {
            Move move = new Move(seat, id);
            Node child = parent.children.get(move);
            if (child == null) {
                untried.add(move);
            } else {
                child.offers++;
                tried.add(child);
            }
        }
        return untried.isEmpty()
                ? Collections.max(tried, Comparator.comparingDouble(this::upperBound))
                : parent.children.computeIfAbsent(dice.pick(untried), Node::new);
    }

    private void reward(Node node, List<Long> payoffs) {
        if (node.move.seat() >= payoffs.size()) {
            throw new IllegalStateException("The outcome has no payoff for seat " + node.move.seat() + ".");
        }
        double payoff = payoffs.get(node.move.seat());
        node.ends++;
        node.payoffs += payoff;
        leastPayoff = Math.min(leastPayoff, payoff);
        greatestPayoff = Math.max(greatestPayoff, payoff);
    }

    private double upperBound(Node node) {
        // Payoffs are scaled by the range seen so far, which may still be too narrow. So every move gets some visits,
        // however bad its first playouts were.
        if (node.visits < Math.sqrt(node.offers) / 2) {
            return Double.POSITIVE_INFINITY;
        }
        // StrictMath gives the same bits on every machine, and so the same moves.
        return meanPayoff(node) + EXPLORATION * Math.sqrt(StrictMath.log(node.offers) / node.visits);
    }

    /** The mean payoff, from 0 for the least that the search has met to 1 for the greatest. */
    private double meanPayoff(Node node) {
        return greatestPayoff > leastPayoff
                ? (node.payoffs - node.ends * leastPayoff) / (greatestPayoff - leastPayoff) / node.visits
                : (double) node.ends / node.visits;
    }

    /** The first move that was tried most. */
    String best(int seat, List<String> moves) {
        return moves.stream()
                .flatMap(id -> Stream.ofNullable(root.children.get(new Move(seat, id))))
                .max(Comparator.<Node>comparingInt(node -> node.visits).thenComparingDouble(this::meanPayoff))
                .orElseThrow(() -> new IllegalStateException("Rules.imagine gave a game with other actions."))
                .move
                .id();
    }
}
