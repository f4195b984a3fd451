package dev.stoa.app.platform.simulation;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Odds;
import dev.stoa.api.host.Seat;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.Supervisor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The odds that the menu shows: one cell, simulated in the background, locally on all cores but one. */
public final class LiveOdds implements Odds {
    /** Enough for intervals of a third of a percent. */
    private static final long RUNS = 100_000;

    private final Simulation simulation;
    private final String bot;
    private volatile Standing standing;
    private volatile @Nullable HostException failure;

    private LiveOdds(Simulation simulation, String bot) {
        this.simulation = simulation;
        this.bot = bot;
        this.standing = new Standing(bot, 0, 0, List.of(), false);
    }

    public static Odds start(ConfiguredMode configured, Map<String, String> players) {
        return start(configured, players, Math.max(1, Runtime.getRuntime().availableProcessors() - 1), Supervisor.NONE);
    }

    public static Odds start(
            ConfiguredMode configured, Map<String, String> players, int threads, Supervisor supervisor) {
        Map<String, String> bots = new LinkedHashMap<>(players);
        bots.values().removeIf(Seat.HUMAN::equals);
        Lineup lineup = Lineup.ofBots(configured, bots, configured.defaultBot());
        String bot = lineup.seats().stream().map(Seat::player).distinct().collect(Collectors.joining(" against "));
        SweepCell cell = new SweepCell(Map.of(), configured, configured.defaultBot(), lineup);
        SimulationPlan plan = new SimulationPlan(
                List.of(cell), configured.firstSeed(OptionalLong.empty(), RUNS), RUNS, BotRunner.DEFAULT_MAX_TURNS);
        LiveOdds odds = new LiveOdds(new Simulation(plan, Optional.empty(), supervisor), bot);
        Thread thread = new Thread(() -> odds.simulate(threads), "stoa-odds");
        thread.setDaemon(true);
        thread.start();
        return odds;
    }

    private void simulate(int threads) {
        try {
            simulation.run(threads, (batch, played) -> {
                ResultTally tally = simulation.tallies().get(0);
                List<Share> shares = tally.results().stream().map(tally::share).toList();
                standing = new Standing(bot, tally.runs(), tally.failed(), shares, !simulation.isPartial());
            });
            Standing last = standing;
            standing = new Standing(bot, last.runs(), last.failed(), last.shares(), true);
        } catch (HostException e) {
            failure = e;
        }
    }

    @Override
    public Standing standing() {
        HostException failed = failure;
        if (failed != null) {
            throw failed;
        }
        return standing;
    }

    @Override
    public void close() {
        simulation.stop();
    }
}
