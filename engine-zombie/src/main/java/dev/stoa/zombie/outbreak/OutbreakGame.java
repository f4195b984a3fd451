package dev.stoa.zombie.outbreak;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.outbreak.puzzle.Decision;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.puzzle.Village;
import dev.stoa.zombie.outbreak.solver.Solver;
import dev.stoa.zombie.outbreak.view.OutbreakScene;
import dev.stoa.zombie.outbreak.view.OutbreakText;
import dev.stoa.zombie.outbreak.view.RingGrid;
import java.util.List;
import java.util.Optional;

/** One level in play. Each turn is a tool or a wait, and then a round. */
final class OutbreakGame implements Game {
    private final Puzzle puzzle;
    private final Scoring scoring;
    private Village village;

    /** What is left of the best known win; nothing once the player has left it. */
    private List<String> plan;

    OutbreakGame(Puzzle puzzle, Scoring scoring, Village village, List<String> plan) {
        this.puzzle = puzzle;
        this.scoring = scoring;
        this.village = village;
        this.plan = plan;
    }

    @Override
    public List<Action> actions() {
        return puzzle.ending(village).isPresent()
                ? List.of()
                : puzzle.decisions(village).stream().map(this::action).toList();
    }

    private Action action(Decision decision) {
        Action action = Action.of(puzzle.id(decision), OutbreakText.action(puzzle, village, decision));
        return decision.tool().isEmpty()
                ? action.withKey('w')
                : action.at(RingGrid.cellOf(
                        village.placeOf(decision.seat()), village.places().size()));
    }

    @Override
    public void apply(String actionId, Log log) {
        Action action = Action.require(actions(), actionId);
        Decision decision = puzzle.decision(village, actionId).orElseThrow();
        log.say(Style.STRONG, () -> "Round " + (village.round() + 1) + ". " + action.label() + ".");
        village = puzzle.playRound(puzzle.prepare(village, decision), OutbreakText.narrator(puzzle, log));
        plan = plan.indexOf(actionId) == 0 ? plan.subList(1, plan.size()) : List.of();
    }

    @Override
    public Scene view() {
        return new OutbreakScene(puzzle, scoring.par()).of(village);
    }

    @Override
    public Optional<Outcome> outcome() {
        return puzzle.ending(village).map(ending -> scoring.outcome(village, ending));
    }

    @Override
    public void measure(Metrics metrics) {
        metrics.put("rounds", village.round());
        metrics.put("par", scoring.par().orElse(0));
        metrics.put("stars", stars());
        metrics.put("survivors", village.living().size());
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(SavedOutbreak.VERSION, SavedOutbreak.of(puzzle, scoring.par(), plan, village));
    }

    int round() {
        return village.round();
    }

    int stars() {
        return scoring.stars(village);
    }

    /** No actions if the solver finds no win. */
    List<String> quickestWin() {
        return plan.isEmpty() ? Solver.solve(puzzle, village) : plan;
    }

    String greedyAction() {
        return Solver.greedy(puzzle, village);
    }
}
