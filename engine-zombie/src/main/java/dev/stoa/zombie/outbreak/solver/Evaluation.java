package dev.stoa.zombie.outbreak.solver;

import dev.stoa.zombie.outbreak.puzzle.Ending;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Village;

/** Guesses how promising a position is. Seeds give the levels that the solver accepts, so these weights are part of the game. */
final class Evaluation {
    /** What a person counts for beside their health, since each strikes once a round however weak. */
    private static final int HEAD = 20;

    private static final int TOOL_IN_BAG = 10;
    private static final int TOOL_AT_WORK = 10;

    private static final int DECIDED = 10_000_000;

    private Evaluation() {}

    static int of(Puzzle puzzle, Village village) {
        int score = TOOL_IN_BAG * village.bag().size()
                + TOOL_AT_WORK * village.effects().size();
        for (Person person : village.places()) {
            if (person.isAlive()) {
                score += (HEAD + person.health()) * (person.kind().equals(puzzle.winner()) ? 1 : -1);
            }
        }
        return score
                + puzzle.ending(village)
                        .map(ending -> ending == Ending.WON ? DECIDED : -DECIDED)
                        .orElse(0);
    }
}
