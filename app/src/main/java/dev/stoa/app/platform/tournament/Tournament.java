package dev.stoa.app.platform.tournament;

import dev.stoa.app.platform.simulation.BatchRunner;
import java.util.List;
import java.util.function.Consumer;

/** Plays a tournament's games, and keeps its standings. */
public final class Tournament {
    /** A game that ends by running out of time is slow, and the other threads are not to wait for it. */
    private static final int BATCHES_PER_THREAD = 32;

    private final Standings standings;
    private final BatchRunner<Games> runner;

    private record Games(List<PlayedGame> played, long nanos) implements BatchRunner.Batch {
        @Override
        public int games() {
            return played.size();
        }
    }

    public Tournament(TournamentPlan plan) {
        this.standings = new Standings(plan.bots());
        this.runner = new BatchRunner<>(plan.fixtures().size(), BATCHES_PER_THREAD, (from, games) -> {
            long began = System.nanoTime();
            List<PlayedGame> played = plan.fixtures().subList((int) from, (int) from + games).stream()
                    .map(fixture -> new Referee(plan, fixture).play())
                    .toList();
            return new Games(played, System.nanoTime() - began);
        });
    }

    /** Plays until all is played or {@link #stop} is called. The listener gets the games in the order of the schedule. */
    public Standings run(int threads, Consumer<PlayedGame> listener) {
        runner.run(threads, (batch, played) -> batch.played().forEach(listener.andThen(standings::add)));
        standings.finish(!runner.isPartial());
        return standings;
    }

    /** Makes {@link #run} return soon. Any thread may call it. */
    public void stop() {
        runner.stop();
    }

    public boolean isPartial() {
        return runner.isPartial();
    }
}
