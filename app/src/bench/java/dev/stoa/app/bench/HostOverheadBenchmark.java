package dev.stoa.app.bench;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.simulation.Simulation;
import dev.stoa.app.platform.simulation.SimulationPlan;
import dev.stoa.app.platform.simulation.SweepCell;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The same games of a plainly written mode, through the simulator and in a bare loop. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgs = {"-XX:+UseSerialGC", "-XX:-UseFPUForSpilling"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class HostOverheadBenchmark {
    private static final int GAMES = 50_000;

    private final ConfiguredMode four = ConfiguredMode.of(new FourInARow.Mode(), Content.of(), Map.of());

    @Benchmark
    public Object simulated() {
        SweepCell cell = new SweepCell(Map.of(), four, Bots.RANDOM, Lineup.ofDefaultBots(four));
        Simulation simulation = new Simulation(
                new SimulationPlan(List.of(cell), 0, GAMES, BotRunner.DEFAULT_MAX_TURNS), Optional.empty());
        simulation.run(1, (batch, played) -> {});
        return simulation.tallies();
    }

    @Benchmark
    public int bareLoop() {
        int turns = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Dice dice = Dice.seeded(seed);
            for (Game game = new FourInARow(); game.outcome().isEmpty(); turns++) {
                game.apply(dice.pick(game.actions()).id(), Log.silent());
            }
        }
        return turns;
    }
}
