package dev.stoa.app.author;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ContractViolation;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.host.Printable;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.app.plugin.Library;
import dev.stoa.app.plugin.PluginPaths;
import dev.stoa.app.plugin.Trial;
import dev.stoa.app.plugin.Verdict;
import dev.stoa.data.text.Place;
import dev.stoa.data.text.Problem;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Validate packs and mode jars, and report every problem.")
public final class CheckCommand extends StoaCommand {

    @Parameters(paramLabel = "PATH", description = "A pack or a jar; everything installed if none is given.")
    private List<Path> paths = new ArrayList<>();

    /** A note on two packs is shown once. */
    private final Set<Problem> noted = new HashSet<>();

    @Override
    protected int run(Context context) {
        Library library = context.library().checking(paths);
        int problems = 0;
        if (paths.isEmpty()) {
            for (GameMode mode : library.modes()) {
                if (library.isBuiltIn(mode.info().id())) {
                    problems += report(mode.info().id(), "built in", library.baseProblems(mode), context.out());
                }
            }
            note(PluginPaths.notesOn(context.home().plugins()), context.out());
        }
        for (Verdict verdict : library.verdicts()) {
            if (paths.isEmpty() || paths.stream().anyMatch(verdict::isAt)) {
                problems += check(verdict, library, context);
            }
        }
        context.out().println(problems == 0 ? "No problems." : Words.count(problems, "problem.", "problems."));
        return problems == 0 ? 0 : 1;
    }

    private int check(Verdict verdict, Library library, Context context) {
        PrintWriter out = context.out();
        if (!verdict.enabled()) {
            out.println(Printable.line("off " + verdict.path() + " (switched off, and not checked)"));
            return 0;
        }
        List<Problem> problems = new ArrayList<>(verdict.problems());
        for (GameMode mode : verdict.modes()) {
            breach(mode, library.content(mode).content(), context)
                    .ifPresent(message ->
                            problems.add(new Problem(Place.of(verdict.path().toString()), message)));
        }
        note(library.notes(verdict), out);
        String contract = verdict.modes().isEmpty() ? "" : "; keeps the contract";
        return report(verdict.path().toString(), verdict.offers() + contract, problems, out);
    }

    private void note(List<Problem> notes, PrintWriter out) {
        notes.stream().filter(noted::add).map(Problem::asNote).forEach(out::println);
    }

    private static Optional<String> breach(GameMode mode, Content content, Context context) {
        context.out().flush();
        ContractWatchdog watchdog = new ContractWatchdog(
                step -> context.streams().tell("Still checking '" + mode.info().id() + "': " + step + "."));
        String subject = "The mode '" + mode.info().id() + "'";
        try {
            Trial.run(
                    watchdog, Executors.callable(() -> ModeContract.check(mode, content, Map.of(), watchdog::begins)));
            return Optional.empty();
        } catch (Trial.Failure e) {
            return Optional.of(
                    e.getCause() instanceof ContractViolation violation
                            ? subject + " breaks the contract. " + violation.getMessage()
                            : subject + " cannot be played: " + e.getMessage());
        }
    }

    private static int report(String subject, String offers, List<Problem> problems, PrintWriter out) {
        problems.forEach(out::println);
        if (problems.isEmpty()) {
            out.println(Printable.line("ok  " + subject + " (" + offers + ")"));
        }
        return problems.size();
    }
}
