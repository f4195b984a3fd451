package dev.stoa.app.lab;

import dev.stoa.app.cli.Context;
import dev.stoa.app.match.BotPlay;
import dev.stoa.app.match.Guard;
import dev.stoa.app.simulation.Batch;
import dev.stoa.app.simulation.Cell;
import dev.stoa.app.simulation.Plan;
import dev.stoa.app.simulation.Simulation;
import dev.stoa.data.text.DebugLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a simulation says on stderr while it runs: progress, and each game that threw. */
final class Commentary implements Simulation.Listener {
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w./=+:,-]+");

    private final Context context;
    private final Plan plan;
    private final Optional<RunsFile> runsFile;
    private final Optional<ProgressBar> bar;
    private int failuresTold;

    Commentary(Context context, Plan plan, Optional<RunsFile> runsFile) {
        this.context = context;
        this.plan = plan;
        this.runsFile = runsFile;
        this.bar = context.streams().errIsTerminal()
                ? Optional.of(new ProgressBar(context.err(), plan.games(), System::nanoTime))
                : Optional.empty();
    }

    @Override
    public void added(Batch batch, long played) {
        runsFile.ifPresent(file -> file.write(batch.lines()));
        for (Batch.Failure failure : batch.failures()) {
            if (failuresTold < Batch.MAX_FAILURES_KEPT) {
                failuresTold++;
                DebugLog.trace(failure.cause());
                tell("The game with seed " + failure.seed() + " failed (" + Guard.describe(failure.cause())
                        + "). To repeat it: " + command(failure));
            }
        }
        bar.ifPresent(progress -> progress.show(played));
    }

    @Override
    public void ranOutOfMemory(int threadsFromNowOn) {
        tell("Memory is short, so the simulation goes on with " + threadsFromNowOn
                + (threadsFromNowOn == 1 ? " thread." : " threads."));
    }

    void conclude(Findings findings) {
        bar.ifPresent(ProgressBar::clear);
        if (findings.failed() > failuresTold) {
            tell((findings.failed() - failuresTold) + " more games failed; --runs-file lists every seed.");
        }
    }

    private void tell(String sentence) {
        bar.ifPresent(ProgressBar::clear);
        context.streams().tell(sentence);
    }

    private String command(Batch.Failure failure) {
        Cell cell = failure.cell();
        List<String> words =
                new ArrayList<>(List.of("stoa", "run", cell.setup().modeId(), "--seed", Long.toString(failure.seed())));
        cell.settings().forEach((name, value) -> {
            if (cell.setup().wired().options().asMap().containsKey(name)) {
                words.addAll(List.of("--set", name + "=" + value));
            }
        });
        words.addAll(List.of("--bot", cell.botName()));
        if (plan.maxTurns() != BotPlay.DEFAULT_MAX_TURNS) {
            words.addAll(List.of("--max-turns", Long.toString(plan.maxTurns())));
        }
        context.extraPlugins().forEach(plugin -> words.addAll(List.of("--plugin", plugin.toString())));
        words.add("--debug");
        return words.stream()
                .map(word -> SAFE_IN_A_SHELL.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
