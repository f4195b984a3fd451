package dev.stoa.app.platform.simulation;

import dev.stoa.app.platform.game.Supervisor;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays a plan, and adds its games up. The result does not depend on the threads, and a stopped simulation has played a prefix of the plan. */
public final class Simulation {
    private static final int BATCHES_PER_THREAD = 4;

    private final SimulationPlan plan;
    private final List<ResultTally> tallies;
    private final BatchRunner<GameBatch> runner;

    public Simulation(SimulationPlan plan, Optional<RunFormatter> format) {
        this(plan, format, Supervisor.NONE);
    }

    Simulation(SimulationPlan plan, Optional<RunFormatter> format, Supervisor supervisor) {
        this.plan = plan;
        this.tallies =
                Stream.generate(ResultTally::new).limit(plan.cells().size()).toList();
        this.runner = new BatchRunner<>(
                plan.games(),
                BATCHES_PER_THREAD,
                (from, games) -> supervisor.metered(
                        () -> supervisor.run(new GameBatch(plan, from, games, format)::play, hung -> stop())));
    }

    /** Plays until the plan is done or {@link #stop} is called. The listener hears of each batch once it is in the tallies. */
    public void run(int threads, BatchRunner.Listener<GameBatch> listener) {
        runner.run(threads, new BatchRunner.Listener<>() {
            @Override
            public void added(GameBatch batch, long played) {
                batch.addTo(tallies);
                listener.added(batch, played);
            }

            @Override
            public void ranOutOfMemory(int threadsFromNowOn) {
                listener.ranOutOfMemory(threadsFromNowOn);
            }
        });
    }

    /** Makes {@link #run} return soon. Any thread may call it. */
    public void stop() {
        runner.stop();
    }

    public SimulationPlan plan() {
        return plan;
    }

    /** The tally of each cell. Read it from the listener, or after {@link #run}. */
    public List<ResultTally> tallies() {
        return tallies;
    }

    public boolean isPartial() {
        return runner.isPartial();
    }
}
