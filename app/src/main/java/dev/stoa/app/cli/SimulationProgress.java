package dev.stoa.app.cli;

import dev.stoa.app.cli.output.ProgressBar;
import dev.stoa.app.cli.output.RunsFile;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.simulation.GameBatch;
import dev.stoa.app.platform.simulation.Simulation;
import dev.stoa.app.platform.simulation.SimulationPlan;
import dev.stoa.app.platform.simulation.SimulationResult;
import dev.stoa.app.platform.simulation.SweepCell;
import dev.stoa.data.text.DebugLog;
import dev.stoa.ui.text.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a simulation says on stderr while it runs: progress, and each game that threw. */
final class SimulationProgress implements Simulation.Listener {

    private final CommandContext context;
    private final SimulationPlan plan;
    private final Optional<RunsFile> runsFile;
    private final Optional<ProgressBar> bar;
    private int failuresTold;

    SimulationProgress(CommandContext context, SimulationPlan plan, Optional<RunsFile> runsFile) {
        this.context = context;
        this.plan = plan;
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
                tell("The game with seed " + failure.seed() + " failed"
                        + ModeGuard.extensionBehind(plan.cells().get(0).setup().mode(), failure.cause())
                                .map(id -> " in the extension '" + id + "'")
                                .orElse("")
                        + " (" + ModeGuard.describe(failure.cause()) + "). To repeat it: " + command(failure));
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

    private void tell(String sentence) {
        bar.ifPresent(ProgressBar::clear);
        context.streams().tell(sentence);
    }

    private String command(GameBatch.Failure failure) {
        SweepCell cell = failure.cell();
        List<String> words =
                new ArrayList<>(List.of("stoa", "run", cell.setup().modeId(), "--seed", Long.toString(failure.seed())));
        cell.settings().forEach((name, value) -> {
            if (cell.setup().wired().options().asMap().containsKey(name)) {
                words.addAll(List.of("--set", name + "=" + value));
            }
        });
        words.addAll(List.of("--bot", cell.botName()));
        if (plan.maxTurns() != BotRunner.DEFAULT_MAX_TURNS) {
            words.addAll(List.of("--max-turns", Long.toString(plan.maxTurns())));
        }
        context.extraPlugins().forEach(plugin -> words.addAll(List.of("--plugin", plugin.toString())));
        words.add("--debug");
        return words.stream().map(ShellText::argument).collect(Collectors.joining(" "));
    }
}
