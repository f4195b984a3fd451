package dev.stoa.app.cli;

import dev.stoa.api.host.HostException;
import dev.stoa.app.cli.output.ProgressBar;
import dev.stoa.app.cli.output.RunsFile;
import dev.stoa.app.platform.game.BotFailure;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.simulation.BatchRunner;
import dev.stoa.app.platform.simulation.GameBatch;
import dev.stoa.app.platform.simulation.SimulationPlan;
import dev.stoa.app.platform.simulation.SimulationResult;
import dev.stoa.app.platform.simulation.SweepCell;
import dev.stoa.data.text.DebugLog;
import dev.stoa.ui.text.NumberText;
import java.util.Optional;

/** What a simulation says on stderr while it runs: progress, and each game that threw. */
final class SimulationProgress implements BatchRunner.Listener<GameBatch> {

    private final CommandContext context;

    private final Optional<RunsFile> runsFile;
    private final Optional<ProgressBar> bar;
    private final RepeatCommand repeat;
    private int failuresTold;

    SimulationProgress(CommandContext context, SimulationPlan plan, Optional<RunsFile> runsFile, RepeatCommand repeat) {
        this.repeat = repeat;
        this.context = context;

        this.runsFile = runsFile;
        this.bar = context.progressBar(plan.games(), "games");
    }

    @Override
    public void added(GameBatch batch, long played) {
        runsFile.ifPresent(file -> file.write(batch.lines()));
        for (GameBatch.Failure failure : batch.failures()) {
            if (failuresTold < GameBatch.MAX_FAILURES_KEPT) {
                failuresTold++;
                DebugLog.trace(failure.cause());
                tell(describe(failure));
            }
        }
        bar.ifPresent(progress -> progress.show(played));
    }

    @Override
    public void ranOutOfMemory(int threadsFromNowOn) {
        tell("Memory is short, so the simulation goes on with " + NumberText.count(threadsFromNowOn, "thread") + ".");
    }

    void conclude(SimulationResult result) {
        bar.ifPresent(ProgressBar::clear);
        if (result.failed() > failuresTold) {
            tell((result.failed() - failuresTold) + " more games failed; --runs-file lists every seed.");
        }
    }

    void tell(String sentence) {
        bar.ifPresent(ProgressBar::clear);
        context.streams().tell(sentence);
    }

    private String describe(GameBatch.Failure failure) {
        SweepCell cell = failure.cell();
        Optional<BotFailure> bot = BotFailure.behind(failure.cause());
        String how = bot.map(BotFailure::getMessage)
                .or(() -> Optional.ofNullable(failure.cause() instanceof HostException told ? told.getMessage() : null))
                .map(sentence -> ". " + sentence)
                .orElseGet(() -> ModeGuard.extensionBehind(cell.setup().mode(), failure.cause())
                                .map(id -> " in the extension '" + id + "'")
                                .orElse("")
                        + " (" + ModeGuard.describe(failure.cause()) + ").");
        return "The game with seed " + failure.seed() + " failed" + how + " To repeat it: "
                + repeat.of(
                        cell.setup(),
                        cell.settings(),
                        cell.lineup(),
                        failure.seed(),
                        bot.filter(BotFailure::needsOwnProcess).isPresent());
    }
}
