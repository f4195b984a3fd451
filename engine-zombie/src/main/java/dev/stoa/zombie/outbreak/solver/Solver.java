package dev.stoa.zombie.outbreak.solver;

import dev.stoa.zombie.outbreak.puzzle.Decision;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.puzzle.Village;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A beam search for the quickest win. It knows the level's rolls, as a player would who has undone often. */
public final class Solver {
    /** The most rounds that one search plays. It bounds the time of a hint, and lets a small level be searched whole. */
    private static final int BUDGET = 100_000;

    private static final Comparator<Step> BEST_FIRST =
            Comparator.comparingInt(Step::score).reversed();

    /** A position, and the way to it. */
    private record Step(@Nullable Step previous, Decision decision, Village village, int score) {}

    private Solver() {}

    /** The actions of the quickest win that it finds from an unfinished position; none if it finds none. */
    public static List<String> solve(Puzzle puzzle, Village from) {
        int width = Math.max(
                1, BUDGET / puzzle.decisions(from).size() / (puzzle.level().rounds() - from.round()));
        List<Step> beam = List.of(new Step(null, Decision.WAIT, from, 0));
        while (!beam.isEmpty()) {
            List<Step> next = successors(puzzle, beam);
            if (puzzle.isWon(next.get(0).village())) {
                return actionsTo(next.get(0), puzzle);
            }
            Set<Village> seen = new HashSet<>();
            beam = next.stream()
                    .filter(step -> puzzle.ending(step.village()).isEmpty() && seen.add(step.village()))
                    .limit(width)
                    .toList();
        }
        return List.of();
    }

    /** The action that looks best after one round. */
    public static String greedy(Puzzle puzzle, Village from) {
        return puzzle.id(successors(puzzle, List.of(new Step(null, Decision.WAIT, from, 0)))
                .get(0)
                .decision());
    }

    /** The best come first, and among equals the earlier decision, so waiting wins a tie. */
    private static List<Step> successors(Puzzle puzzle, List<Step> steps) {
        List<Step> successors = new ArrayList<>();
        for (Step step : steps) {
            for (Decision decision : puzzle.decisions(step.village())) {
                Village village = puzzle.after(step.village(), decision);
                successors.add(new Step(step, decision, village, Evaluation.of(puzzle, village)));
            }
        }
        successors.sort(BEST_FIRST);
        return successors;
    }

    private static List<String> actionsTo(Step last, Puzzle puzzle) {
        Deque<String> actions = new ArrayDeque<>();
        for (Step step = last; step.previous() != null; step = step.previous()) {
            actions.addFirst(puzzle.id(step.decision()));
        }
        return List.copyOf(actions);
    }
}
