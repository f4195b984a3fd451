package dev.stoa.app.cli;

import dev.stoa.api.host.NewGame;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.GameFlags;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.cli.output.CsvReport;
import dev.stoa.app.cli.output.JsonReport;
import dev.stoa.app.cli.output.OutcomeChart;
import dev.stoa.app.cli.output.RunsFile;
import dev.stoa.app.cli.output.TableReport;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.simulation.Simulation;
import dev.stoa.app.platform.simulation.SimulationPlan;
import dev.stoa.app.platform.simulation.SimulationResult;
import dev.stoa.app.platform.simulation.SweepCell;
import dev.stoa.data.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code stoa simulate}. */
@Command(name = "simulate", sortOptions = false, description = "Let a bot play many games, and sum them up.")
final class SimulateCommand extends StoaCommand {
    private static final long MAX_RUNS = 1_000_000_000_000L;

    @Mixin
    private GameFlags gameFlags;

    @Mixin
    private BotFlags botFlags;

    @Mixin
    private ProgramFlags programFlags;

    @Mixin
    private BatchFlags batchFlags;

    @Option(
            names = "--runs",
            paramLabel = "N",
            required = true,
            order = 0,
            description = "The games in each cell. Run i has the seed S + i.")
    private long runs;

    @Option(
            names = "--vary",
            paramLabel = "NAME=A,B,C",
            order = 10,
            description = "Sweep an option, 'bot' or 'seat.NAME'. A value may be a range, as in 10..100:10. Repeats.")
    private List<String> vary = new ArrayList<>();

    @Option(
            names = "--actions",
            paramLabel = "PREFIX",
            order = 12,
            description =
                    "For each action whose id begins so: how often it was offered and taken, and how those games ended.")
    private @Nullable String actionPrefix;

    @Option(names = "--runs-file", paramLabel = "FILE", order = 13, description = "Write a CSV row for each game.")
    private @Nullable Path runsPath;

    @Option(
            names = "--chart",
            paramLabel = "FILE.png",
            order = 14,
            description = "Draw the shares against the first varied option.")
    private @Nullable Path chartPath;

    @Override
    int run(CommandContext context) throws StoreException {
        InterruptHandler stop = InterruptHandler.of(context);
        try (BotProcesses processes = new BotProcesses(programFlags, context)) {
            return simulate(processes, stop, context);
        }
    }

    @SuppressWarnings("try") // The runs file and the watch are only closed here.
    private int simulate(BotProcesses processes, InterruptHandler stop, CommandContext context) throws StoreException {
        BatchFlags.Form form = batchFlags.form();
        int threads = batchFlags.threads();
        checkFlags();
        ParameterSweep sweep = ParameterSweep.parse(vary);
        SimulationPlan plan = plan(sweep, processes, context);
        processes.startPrograms();
        Optional<RunsFile> runsFile = runsPath == null ? Optional.empty() : Optional.of(new RunsFile(runsPath, plan));
        Simulation simulation = new Simulation(plan, runsFile.map(file -> file));
        SimulationProgress progress =
                new SimulationProgress(context, plan, runsFile, new RepeatCommand(context, processes, plan.maxTurns()));
        stop.stops(simulation::stop);
        try (RunsFile closing = runsFile.orElse(null);
                ExtensionBotWatch watch =
                        new ExtensionBotWatch(plan.cells().stream().map(SweepCell::lineup), progress::tell)) {
            simulation.run(threads, progress);
            SimulationResult result = SimulationResult.of(
                    simulation, sweep.names(), context.installation().contentLoader());
            progress.conclude(result);
            report(result, form, context);
            return stop.statusOr(result.failed() > 0 ? ExitStatus.BAD_INPUT : ExitStatus.DONE);
        }
    }

    /** Whatever can be refused is refused before the first game. */
    private void checkFlags() throws StoreException {
        UsageException.requireWithin("--runs", runs, 1, MAX_RUNS);
        if (chartPath != null) {
            if (!chartPath.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
                throw new UsageException(
                        "--chart writes a PNG, so its name must end in .png, not '" + chartPath + "'.");
            }
            Path folder = chartPath.toAbsolutePath().getParent();
            if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
                throw StoreException.refused(
                        "Could not write " + chartPath + ": its folder is missing or cannot be written.");
            }
        }
    }

    private SimulationPlan plan(ParameterSweep sweep, BotProcesses processes, CommandContext context) {
        NewGame game = gameFlags.game();
        long maxTurns = botFlags.maxTurns();
        List<SweepCell> cells = sweep.cells(context.installation(), game, botFlags.bot(), processes);
        ConfiguredMode fewestSeeds = cells.stream()
                .map(SweepCell::setup)
                .min(Comparator.comparingLong(setup -> setup.wired().dice().maxSeed()))
                .orElseThrow();
        long seed = fewestSeeds.firstSeed(game.seed(), runs);
        cells.forEach(cell -> cell.setup().firstSeed(OptionalLong.of(seed), runs));
        BotFlags.mentionRecommended(gameFlags.game(), fewestSeeds, sweep.names(), context);
        gameFlags.announce(seed, context.err());
        return new SimulationPlan(cells, seed, runs, maxTurns, Optional.ofNullable(actionPrefix));
    }

    private static boolean asciiOnly(CommandContext context) {
        return context.player().appearance().asciiOnly()
                || context.streams().environment().asksForAscii();
    }

    private void report(SimulationResult result, BatchFlags.Form form, CommandContext context) throws StoreException {
        try {
            switch (form) {
                case TABLE -> TableReport.print(result, asciiOnly(context), context.out());
                case JSON -> JsonReport.print(result, context.out());
                case CSV -> CsvReport.print(result, context.out());
            }
            context.out().flush();
        } finally {
            // Ctrl-C ends the reader of a pipe too, and the chart must not go with it.
            if (chartPath != null) {
                new OutcomeChart(result).write(chartPath);
            }
        }
    }
}
