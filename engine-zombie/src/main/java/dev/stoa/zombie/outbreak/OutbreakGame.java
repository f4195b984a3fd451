package dev.stoa.zombie.outbreak;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.solver.Solver;
import dev.stoa.zombie.outbreak.view.OutbreakScene;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageObservation;
import dev.stoa.zombie.village.view.VillageText;
import java.util.List;
import java.util.Optional;

/** One level in play. Each turn is a tool or a wait, and then a round. */
final class OutbreakGame implements Game {
    private final Puzzle puzzle;
    private final Scoring scoring;
    private Village village;

    private Plan plan;

    OutbreakGame(Puzzle puzzle, Village village, Plan plan, Optional<Level> next) {
        this.puzzle = puzzle;
        this.scoring = new Scoring(puzzle, plan.par(), next);
        this.village = village;
        this.plan = plan;
    }

    @Override
    public List<Action> actions() {
        return puzzle.ending(village).isPresent()
                ? List.of()
                : puzzle.decisions(village).stream()
                        .map(decision -> VillageText.action(puzzle.rules(), village, decision))
                        .toList();
    }

    @Override
    public void apply(String actionId, Log log) {
        Action action = Action.require(actions(), actionId);
        Decision decision = puzzle.decision(village, actionId).orElseThrow();
        plan = plan.after(village.round(), actionId);
        log.say(Style.STRONG, () -> "Round " + (village.round() + 1) + ". " + action.label() + ".");
        Village prepared = puzzle.rules().prepare(village, decision);
        VillageText.tellFall(puzzle.rules(), decision, prepared, log);
        village = puzzle.rules().playRound(prepared, VillageText.narrator(puzzle.rules(), log));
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
        metrics.put("survivors", village.count(puzzle.winner()));
    }

    @Override
    public Optional<VillageObservation> observation(int seat) {
        Optional<Village> forecast = puzzle.ending(village).isPresent()
                ? Optional.empty()
                : Optional.of(puzzle.after(village, Decision.WAIT));
        return Optional.of(VillageObservation.of(
                puzzle.rules(), village, forecast, puzzle.level().rounds(), puzzle.winner()));
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(SavedOutbreak.VERSION, SavedOutbreak.of(puzzle, plan, village));
    }

    int stars() {
        return scoring.stars(village);
    }

    /** The solver's move. Where it sees no win, that is the greedy one, and the words say how far to go back. */
    Hint hint() {
        List<String> known = plan.rest(village.round());
        List<String> win = known.isEmpty() ? Solver.solve(puzzle, village) : known;
        if (win.isEmpty()) {
            return new Hint(
                    greedyAction(),
                    "No win is in sight from here."
                            + (plan.actions().isEmpty()
                                    ? ""
                                    : " Undo to round " + (plan.kept() + 1) + ", which has one."));
        }
        return new Hint(
                win.get(0),
                Action.require(actions(), win.get(0)).label() + ". It leads to a win in round "
                        + (village.round() + win.size()) + ".");
    }

    String greedyAction() {
        return Solver.greedy(puzzle, village);
    }
}
