package dev.stoa.zombie.outbreak;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.option.OptionException;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.solver.SolvedPuzzle;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** How a level starts, is restored, and adds to the player's stars. */
final class OutbreakRules implements Rules {
    private static final int MOST_DEALS = 100;

    private final Level level;
    private final IntFunction<Puzzle> puzzles;
    private final Optional<Level> next;

    /** A level with a seed is the same in every game, so it is solved once, when the first begins. */
    private @Nullable SolvedPuzzle fixed;

    OutbreakRules(Level level, IntFunction<Puzzle> puzzles, Optional<Level> next) {
        this.level = level;
        this.puzzles = puzzles;
        this.next = next;
    }

    @Override
    public Game start(Dice dice) {
        SolvedPuzzle solved = level.seed()
                .map(this::solvedOnce)
                .or(() -> SolvedPuzzle.fairDeals(puzzles, dice, MOST_DEALS).findFirst())
                .orElseThrow(() -> new OptionException("None of " + MOST_DEALS + " deals of the level '" + level.id()
                        + "' makes a puzzle; 'stoa check' says more."));
        return new OutbreakGame(solved.puzzle(), solved.puzzle().start(), new Plan(solved.solution(), 0), next);
    }

    private synchronized SolvedPuzzle solvedOnce(int seed) {
        if (fixed == null) {
            fixed = SolvedPuzzle.of(puzzles.apply(seed));
        }
        return fixed;
    }

    @Override
    public Game restore(Snapshot snapshot, Dice dice) {
        SavedOutbreak saved = snapshot.as(SavedOutbreak.VERSION, SavedOutbreak.class);
        Puzzle puzzle = puzzles.apply(saved.seed());
        return new OutbreakGame(puzzle, saved.village(puzzle), saved.plan(), next);
    }

    @Override
    public Profile nextProfile(Profile profile, Game finished, List<Integer> people) {
        return withStars(profile, finished, false);
    }

    @Override
    public Profile nextProfileAfterHints(Profile profile, Game finished, List<Integer> people) {
        return withStars(profile, finished, true);
    }

    private Profile withStars(Profile profile, Game finished, boolean hinted) {
        int stars = ((OutbreakGame) finished).stars();
        return stars == 0 ? profile : Stars.of(profile).with(level, stars, hinted);
    }
}
