package dev.stoa.app.cli;

import dev.stoa.api.host.Seat;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.SetupFlags;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.cli.output.ProgressBar;
import dev.stoa.app.cli.output.TournamentFailures;
import dev.stoa.app.cli.output.TournamentReport;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.tournament.Fixture;
import dev.stoa.app.platform.tournament.OpeningLength;
import dev.stoa.app.platform.tournament.Schedule;
import dev.stoa.app.platform.tournament.Standings;
import dev.stoa.app.platform.tournament.Tournament;
import dev.stoa.app.platform.tournament.TournamentPlan;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code stoa tournament}. */
@Command(
        name = "tournament",
        sortOptions = false,
        description = {
            "Let bots meet each other, and rank them.",
            "A bot has 2000 ms for a move unless --move-time says otherwise. One that fails loses that game."
        })
final class TournamentCommand extends StoaCommand {
    private static final Duration USUAL_MOVE_TIME = Duration.ofSeconds(2);
    private static final int MOST_BOTS = 200;

    @Parameters(index = "0", paramLabel = "MODE", description = "A mode with payoffs or scores.")
    private String modeId;

    @Parameters(
            index = "1..*",
            paramLabel = "BOT",
            description = "The bots, beside any programs. With none, all of the mode's take part.")
    private List<String> named = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            order = 0,
            description = "The games for each pairing, or in a game for one, for each bot (default: 20).")
    private long games = 20;

    @Mixin
    private SetupFlags setup;

    @Mixin
    private ProgramFlags programFlags;

    @Option(
            names = "--opening",
            paramLabel = "N",
            order = 7,
            description = "Make the first N moves at random (default: just enough for the games to differ).")
    private @Nullable Long opening;

    @Option(
            names = "--recordings",
            paramLabel = "DIR",
            order = 8,
            description = "Keep a recording of every game in this folder.")
    private @Nullable Path recordings;

    @Mixin
    private BatchFlags batchFlags;

    @Override
    int run(CommandContext context) throws StoreException {
        InterruptHandler stop = InterruptHandler.of(context);
        BatchFlags.Form form = batchFlags.form();
        int threads = batchFlags.threads();
        Map<String, String> options = setup.settings();
        try (BotProcesses processes = new BotProcesses(
                programFlags, programFlags.moveTime().or(() -> Optional.of(USUAL_MOVE_TIME)), context)) {
            TournamentPlan plan = plan(ConfiguredMode.installed(context.installation(), modeId, options), processes);
            setup.announce(plan.firstSeed(), context.err());
            RepeatCommand repeat = new RepeatCommand(context, processes, plan.maxTurns());
            TournamentFailures failures = new TournamentFailures(
                    plan,
                    (fixture, timed) ->
                            repeat.of(plan.mode(), options, plan.lineupOf(fixture), plan.seedOf(fixture), timed));
            Optional<ProgressBar> bar = context.progressBar(plan.fixtures().size(), "games");
            Tournament tournament = new Tournament(plan);
            stop.stops(tournament::stop);
            Standings standings = tournament.run(threads, game -> {
                failures.add(game);
                bar.ifPresent(progress -> progress.show(game.fixture().number() + 1L));
            });
            bar.ifPresent(ProgressBar::clear);
            print(new TournamentReport(plan, standings, failures, tournament.isPartial()), form, context);
            return stop.statusOr(failures.ofTheMode() > 0 ? ExitStatus.BAD_INPUT : ExitStatus.DONE);
        }
    }

    /** Whatever can be refused is refused before the first game. */
    private TournamentPlan plan(ConfiguredMode installed, BotProcesses processes) throws StoreException {
        ModeInfo info = installed.wired().info();
        if (!info.has(Feature.PAYOFFS) && !info.has(Feature.SCORES)) {
            throw new UsageException(
                    "The mode '" + modeId + "' has neither payoffs nor scores, so nothing tells which bot is better.");
        }
        List<String> bots = Stream.concat(
                        (named.isEmpty() ? installed.wired().bots().names() : named).stream(),
                        processes.programNames().stream())
                .distinct()
                .toList();
        if (bots.size() < 2 || bots.size() > MOST_BOTS || bots.contains(Seat.HUMAN)) {
            throw new UsageException("A tournament takes from 2 to " + MOST_BOTS + " different bots, not: "
                    + String.join(", ", bots) + ".");
        }
        ConfiguredMode mode = processes.withProcesses(installed, bots);
        List<Fixture> fixtures = Schedule.draw(
                bots,
                mode.wired().seats().size(),
                UsageException.requireWithin("--games", games, 1, Schedule.MOST_GAMES));
        long firstSeed =
                mode.firstSeed(setup.seed(), fixtures.get(fixtures.size() - 1).round() + 1L);
        int randomMoves = opening == null
                ? OpeningLength.choose(mode, games)
                : (int) UsageException.requireWithin("--opening", opening, 0, Integer.MAX_VALUE);
        if (recordings != null) {
            try {
                Files.createDirectories(recordings);
            } catch (IOException e) {
                throw StoreException.failed("write", recordings, e);
            }
        }
        return new TournamentPlan(
                mode,
                bots,
                fixtures,
                firstSeed,
                randomMoves,
                BotRunner.DEFAULT_MAX_TURNS,
                Optional.ofNullable(recordings));
    }

    private static void print(TournamentReport report, BatchFlags.Form form, CommandContext context) {
        switch (form) {
            case TABLE -> report.printTable(context.out());
            case JSON -> report.printJson(context.out());
            case CSV -> {
                report.printCsv(context.out());
                report.printFailures(context.err());
            }
        }
        context.out().flush();
    }
}
