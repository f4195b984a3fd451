package dev.stoa.app.platform.simulation;

import dev.stoa.api.game.Game;
import dev.stoa.api.game.Outcome;
import dev.stoa.app.platform.game.BotFailure;
import dev.stoa.app.platform.game.BotGame;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.store.StoreException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Some consecutive games of a plan, played on one thread. */
public final class GameBatch implements BatchRunner.Batch {
    /** The result in a runs file of a game that threw. */
    public static final String FAILED = "(failed)";

    /** A broken mode may fail every game, and nobody reads them all. */
    public static final int MAX_FAILURES_KEPT = 50;

    private final SimulationPlan plan;
    private final long from;
    private final int games;
    private final Optional<RunFormatter> format;

    /** One for each cell that the batch reaches, in the order of its first games. */
    private final List<ResultTally> tallies = new ArrayList<>();

    private final List<Failure> failures = new ArrayList<>();
    private final StringBuilder lines = new StringBuilder();
    private final MetricsBuffer metrics = new MetricsBuffer();
    private long nanos;

    /** A game that threw. */
    public record Failure(SweepCell cell, long seed, Throwable cause) {}

    GameBatch(SimulationPlan plan, long from, int games, Optional<RunFormatter> format) {
        this.plan = plan;
        this.from = from;
        this.games = games;
        this.format = format;
    }

    /** Plays the games, unless the thread is interrupted. Only an {@link OutOfMemoryError} gets out. */
    GameBatch play() {
        long began = System.nanoTime();
        int cells = plan.cells().size();
        long seed = plan.firstSeed() + from / cells;
        int cell = (int) (from % cells);
        for (int game = 0; game < games && !Thread.currentThread().isInterrupted(); game++) {
            if (game < cells) {
                tallies.add(new ResultTally());
            }
            playOne(plan.cells().get(cell), seed, tallies.get(game % cells));
            if (++cell == cells) {
                cell = 0;
                seed++;
            }
        }
        nanos = System.nanoTime() - began;
        return this;
    }

    private void playOne(SweepCell cell, long seed, ResultTally tally) {
        String result = FAILED;
        List<Long> payoffs = List.of();
        try {
            BotRunner bots = new BotRunner(cell.lineup(), seed);
            ActionTally actions = plan.actionPrefix().isEmpty()
                    ? null
                    : countActions(bots, plan.actionPrefix().get());
            Game game = bots.listens()
                    ? playWithMessages(cell, seed, bots)
                    : cell.setup().wired().start(seed);
            Optional<Outcome> outcome = bots.listens() ? game.outcome() : bots.playOut(game, plan.maxTurns());
            String ended = BotRunner.result(outcome);
            metrics.measure(game);
            tally.add(ended, metrics);
            if (actions != null) {
                actions.endGame(ended);
                tally.actions().add(actions);
            }
            if (outcome.isPresent()) {
                payoffs = outcome.get().payoffs();
                tally.addPayoffs(payoffs);
            }
            result = ended;
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Exception | Error e) {
            metrics.clear();
            tally.addFailure();
            BotFailure.behind(e).ifPresent(bot -> tally.seat(bot.seat()).addFailure());
            if (failures.size() < MAX_FAILURES_KEPT) {
                failures.add(new Failure(cell, seed, e));
            }
        }
        if (format.isPresent()) {
            format.get().append(lines, seed, cell, result, metrics, payoffs);
        }
    }

    private static ActionTally countActions(BotRunner bots, String prefix) {
        ActionTally actions = new ActionTally();
        bots.watch((game, move) -> actions.addTurn(prefix, game.actions(), move));
        return actions;
    }

    /** A bot in another process is told what happens, so its game is not a silent one. */
    private Game playWithMessages(SweepCell cell, long seed, BotRunner bots) throws StoreException {
        RunningGame running = RunningGame.start(cell.setup(), seed);
        new BotGame(running, cell.lineup(), bots).play(plan.maxTurns(), Optional.empty(), BotGame.Observer.NONE);
        return running.game();
    }

    @Override
    public int games() {
        return games;
    }

    @Override
    public long nanos() {
        return nanos;
    }

    /** Adds what the games came to, to the tally of each cell of the plan. */
    void addTo(List<ResultTally> byCell) {
        for (int i = 0; i < tallies.size(); i++) {
            byCell.get((int) ((from + i) % byCell.size())).add(tallies.get(i));
        }
    }

    public List<Failure> failures() {
        return failures;
    }

    /** What the {@link RunFormatter} made of the games. */
    public CharSequence lines() {
        return lines;
    }
}
