package dev.stoa.zombie.outbreak.solver;

import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Village;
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
    /** About the most rounds that one search plays. It bounds the time of a hint, and lets a small level be searched whole. */
    private static final int BUDGET = 60_000;

    private static final Comparator<Step> BEST_FIRST =
            Comparator.comparingInt(Step::score).reversed();

    /** A position, and the way to it. */
    private record Step(@Nullable Step previous, Decision decision, Village village, int score) {
        static Step at(Village start) {
            return new Step(null, Decision.WAIT, start, 0);
        }
    }

    private Solver() {}

    /** The actions of the quickest win that it finds from an unfinished position; none if it finds none. */
    public static List<String> solve(Puzzle puzzle, Village from) {
        int share = BUDGET / (puzzle.level().rounds() - from.round());
        List<Step> steps = successors(puzzle, List.of(Step.at(from)), share);
        while (!steps.isEmpty() && !puzzle.isWon(steps.get(0).village())) {
            steps = successors(puzzle, steps, share);
        }
        return steps.isEmpty() ? List.of() : actionsTo(steps.get(0), puzzle);
    }

    /** The action that looks best after one round. */
    public static String greedy(Puzzle puzzle, Village from) {
        return puzzle.rules()
                .id(successors(puzzle, List.of(Step.at(from)), 1).get(0).decision());
    }

    /** Goes on from the best different steps until it has enough. The best come first, and among equals the earlier, so waiting wins a tie. */
    private static List<Step> successors(Puzzle puzzle, List<Step> steps, int enough) {
        List<Step> successors = new ArrayList<>();
        Set<Village> seen = new HashSet<>();
        for (int i = 0; i < steps.size() && successors.size() < enough; i++) {
            Step step = steps.get(i);
            if (puzzle.ending(step.village()).isEmpty() && seen.add(step.village())) {
                for (Decision decision : puzzle.decisions(step.village())) {
                    Village village = puzzle.after(step.village(), decision);
                    successors.add(new Step(step, decision, village, Evaluation.of(puzzle, village)));
                }
            }
        }
        successors.sort(BEST_FIRST);
        return successors;
    }

    private static List<String> actionsTo(Step last, Puzzle puzzle) {
        Deque<String> actions = new ArrayDeque<>();
        for (Step step = last; step.previous() != null; step = step.previous()) {
            actions.addFirst(puzzle.rules().id(step.decision()));
        }
        return List.copyOf(actions);
    }
}
