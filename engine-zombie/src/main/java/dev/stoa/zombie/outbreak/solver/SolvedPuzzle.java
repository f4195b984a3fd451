package dev.stoa.zombie.outbreak.solver;

import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A puzzle with the best win that is known. Its length is par.
 *
 * @param solution the actions; none if the solver finds no win
 */
public record SolvedPuzzle(Puzzle puzzle, List<String> solution) {
    /** Takes the level's stored solution, unless it no longer wins or the solver has a quicker one. */
    public static SolvedPuzzle of(Puzzle puzzle) {
        List<String> stored = puzzle.level().solution();
        List<String> found = Solver.solve(puzzle, puzzle.start());
        boolean keep = puzzle.whyNotWonBy(stored).isEmpty() && (found.isEmpty() || stored.size() <= found.size());
        return new SolvedPuzzle(puzzle, keep ? stored : found);
    }

    /** Deals a level that has no seed so many times, and gives the deals that the solver wins and waiting loses. The stream is lazy. */
    public static Stream<SolvedPuzzle> fairDeals(IntFunction<Puzzle> dealing, Dice dice, int attempts) {
        return Stream.generate(() -> dealing.apply(dice.below(Integer.MAX_VALUE)))
                .limit(attempts)
                .filter(puzzle -> !puzzle.isWonByWaiting())
                .map(SolvedPuzzle::of)
                .filter(solved -> !solved.solution().isEmpty());
    }
}
