package dev.stoa.api.internal.bot;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mapping.Mapper;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The search of the bot {@code search}. It adds three things to the textbook's. Where nothing is hidden and nothing is rolled, it proves wins
 * and losses and keeps them. It asks the mode's evaluation in place of playing on at random. And with secrets, a seat has one set of figures for all
 * the positions that it cannot tell apart, so that it cannot learn to answer a move that it has not seen.
 */
final class SolvingSearchTree extends SearchTree {
    /** An evaluation has no noise of its own, so moves need fewer tries to be told apart. */
    private static final double EXPLORATION_WITH_EVALUATION = 0.25;

    private final Rules rules;
    private final CountingDice dice;
    private final int seats;
    private final boolean secrets;
    private final Map<Knowledge, Map<SearchNode.Move, SearchNode>> choices = new HashMap<>();
    private boolean evaluated;

    /** What a seat has in front of it after so many moves of a playout. */
    private record Knowledge(int seat, int depth, Object seen) {}

    SolvingSearchTree(Rules rules, CountingDice dice, int seats, boolean secrets) {
        super(dice);
        this.rules = rules;
        this.dice = dice;
        this.seats = seats;
        this.secrets = secrets;
        root.certain = !secrets;
    }

    /** Whether a seat alone has the greatest payoff. A game for one has nobody to beat. */
    static boolean wins(List<Long> payoffs, int seat) {
        return payoffs.size() > 1 && !loses(payoffs, seat) && Collections.frequency(payoffs, payoffs.get(seat)) == 1;
    }

    static boolean loses(List<Long> payoffs, int seat) {
        return !payoffs.isEmpty() && payoffs.get(seat) < Collections.max(payoffs);
    }

    @Override
    Map<SearchNode.Move, SearchNode> childrenOf(SearchNode parent, Game game, int depth) {
        if (parent.certain && parent.children.isEmpty()) {
            List<Action> open =
                    game.actions().stream().filter(Action::openToBots).toList();
            parent.moveCount = open.stream()
                            .allMatch(action -> action.input().isEmpty()
                                    && action.selection().isEmpty())
                    ? open.size()
                    : 0;
        }
        return secrets && depth > 0
                ? choices.computeIfAbsent(knowledgeOf(game, depth), any -> new HashMap<>())
                : parent.children;
    }

    /** A mode that gives no observation is judged by the seat's scene, which is slower. */
    private static Knowledge knowledgeOf(Game game, int depth) {
        int seat = game.seatToMove();
        return new Knowledge(
                seat, depth, game.observation(seat).<Object>map(Mapper::write).orElseGet(() -> game.view(seat)
                        .body()));
    }

    @Override
    void play(SearchNode parent, SearchNode child, Game game) {
        child.certain = dice.appliesWithoutChance(game, child.move.id()) && parent.certain;
        if (child.certain && child.visits == 0) {
            child.proved = game.outcome().map(Outcome::payoffs).orElse(List.of());
        }
    }

    @Override
    Optional<List<? extends Number>> estimate(Game game) {
        List<Double> guesses = game.outcome().isPresent()
                ? List.of()
                : IntStream.range(0, seats)
                        .mapToObj(seat -> rules.evaluate(game, seat))
                        .takeWhile(OptionalDouble::isPresent)
                        .map(OptionalDouble::getAsDouble)
                        .toList();
        evaluated |= guesses.size() == seats;
        return guesses.size() == seats ? Optional.of(guesses) : super.estimate(game);
    }

    @Override
    double exploration() {
        return evaluated ? EXPLORATION_WITH_EVALUATION : super.exploration();
    }

    /** A position is proved once the seat to move has a proved win, or all its moves are proved. */
    @Override
    void learn(List<SearchNode> path) {
        for (int depth = path.size() - 1; depth >= 0 && !path.get(depth).proved.isEmpty(); depth--) {
            SearchNode child = path.get(depth);
            SearchNode parent = depth == 0 ? root : path.get(depth - 1);
            int seat = child.move.seat();
            if (wins(child.proved, seat)) {
                parent.proved = child.proved;
            } else if (parent.children.size() == parent.moveCount
                    && parent.children.values().stream().noneMatch(other -> other.proved.isEmpty())) {
                parent.proved = bestFor(seat, parent.children.values());
            }
        }
    }

    /** Returns the payoffs of a seat's best move, or none if it has equal moves that differ for the others, since nobody knows which it would take. */
    private static List<Long> bestFor(int seat, Collection<SearchNode> moves) {
        Comparator<List<Long>> liking = Comparator.comparing((List<Long> payoffs) -> !loses(payoffs, seat))
                .thenComparing(payoffs -> payoffs.get(seat));
        List<Long> best = moves.stream().map(move -> move.proved).max(liking).orElseThrow();
        return moves.stream().allMatch(move -> move.proved.equals(best) || liking.compare(move.proved, best) < 0)
                ? best
                : List.of();
    }

    /** No playout is spent on a proved loss, nor on a first move whose worth is known. */
    @Override
    double upperBound(SearchNode node) {
        boolean settled = loses(node.proved, node.move.seat())
                || (!node.proved.isEmpty() && node.equals(root.children.get(node.move)));
        return settled ? Double.NEGATIVE_INFINITY : super.upperBound(node);
    }

    /** A proved move comes before the others if it is as good as the most tried of them, and otherwise after. Proved losses come last. */
    @Override
    List<SearchNode> ranked(int seat, List<String> moves) {
        List<SearchNode> byVisits = super.ranked(seat, moves);
        double toBeat = byVisits.stream()
                .filter(node -> node.proved.isEmpty())
                .mapToDouble(this::meanPayoff)
                .findFirst()
                .orElse(0);
        ToDoubleFunction<SearchNode> sureWorth =
                node -> node.proved.isEmpty() ? Math.nextDown(toBeat) : scaled(node.proved.get(seat));
        return byVisits.stream()
                .sorted(Comparator.comparing((SearchNode node) -> loses(node.proved, seat))
                        .thenComparing(node -> !wins(node.proved, seat))
                        .thenComparing(Comparator.comparingDouble(sureWorth).reversed()))
                .toList();
    }
}
