package dev.stoa.app.cli;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ContractViolation;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.host.Printable;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.plugin.ContentLoader;
import dev.stoa.app.platform.plugin.ContractWatchdog;
import dev.stoa.app.platform.plugin.MissingClasses;
import dev.stoa.app.platform.plugin.PluginChecker;
import dev.stoa.app.platform.plugin.PluginFinder;
import dev.stoa.app.platform.plugin.PluginRegistry;
import dev.stoa.app.platform.plugin.PluginReport;
import dev.stoa.app.platform.plugin.TimeLimitedCall;
import dev.stoa.data.pack.Findings;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks plugins, and prints all that is wrong with them. */
final class PluginCheck {
    private final CommandContext context;
    private final boolean playsTheContract;
    /** A note on two packs is shown once. */
    private final Set<Problem> noted = new HashSet<>();

    PluginCheck(CommandContext context, boolean playsTheContract) {
        this.playsTheContract = playsTheContract;
        this.context = context;
    }

    /** Checks some of the plugins that a finder has, or with no paths, all of them. It returns whether they are sound. */
    boolean passes(PluginFinder finder, List<Path> paths) {
        int problems = 0;
        try (PluginRegistry all = new PluginRegistry(finder, context.home().exitedJars(), warning -> {})) {
            Map<Path, List<Problem>> incomplete = MissingClasses.in(all);
            for (Map.Entry<Path, List<Problem>> jar : new TreeMap<>(incomplete).entrySet()) {
                if (paths.isEmpty() || paths.contains(jar.getKey())) {
                    problems += report(jar.getKey().toString(), "", jar.getValue(), context.out());
                }
            }
            // A jar that lacks a class would fail the games in which the others are tried.
            try (PluginRegistry complete = incomplete.isEmpty()
                    ? all
                    : new PluginRegistry(
                            finder.without(incomplete.keySet()), context.home().exitedJars(), warning -> {})) {
                problems += check(paths, complete);
            }
        }
        context.out().println(problems == 0 ? "No problems." : problems + (problems == 1 ? " problem." : " problems."));
        return problems == 0;
    }

    private int check(List<Path> paths, PluginRegistry registry) {
        ContentLoader loader = new ContentLoader(registry, warning -> {});
        int problems = 0;
        if (paths.isEmpty()) {
            for (GameMode mode : registry.modes()) {
                if (registry.isBuiltIn(mode.info().id())) {
                    problems += report(mode.info().id(), "built in", loader.baseProblems(mode), context.out());
                }
            }
            note(PluginFinder.notesOn(context.home().plugins()), context.out());
        }
        for (PluginReport report : new PluginChecker(registry, loader).reports()) {
            if (paths.isEmpty() || paths.stream().anyMatch(report::isAt)) {
                problems += check(report, registry, loader);
            }
        }
        return problems;
    }

    private int check(PluginReport report, PluginRegistry registry, ContentLoader loader) {
        PrintWriter out = context.out();
        if (!report.enabled()) {
            out.println(Printable.line("off " + report.path() + " (switched off, and not checked)"));
            return 0;
        }
        List<Problem> problems = new ArrayList<>(report.problems());
        // The contract is slow, and says little while a pack is being skipped.
        for (GameMode installed : playsTheContract && problems.isEmpty() ? report.modes() : List.<GameMode>of()) {
            Content content = loader.content(installed).content();
            GameMode mode = withoutOtherBots(installed, report, registry);
            settingsToTry(
                            mode,
                            loader.content(installed),
                            loader.baseContent(installed).content())
                    .stream()
                    .flatMap(settings -> breach(mode, content, settings).stream())
                    .findFirst()
                    .ifPresent(message -> problems.add(
                            new Problem(SourceLocation.of(report.path().toString()), message)));
        }
        Findings findings = report.findings().get();
        note(findings.notes(), out);
        problems.addAll(findings.problems());
        String contract = !playsTheContract || report.modes().isEmpty() ? "" : "; keeps the contract";
        return report(report.path().toString(), report.offers() + contract, problems, out);
    }

    private void note(List<Problem> notes, PrintWriter out) {
        notes.stream().filter(noted::add).map(Problem::asNote).forEach(out::println);
    }

    /** A jar is judged alone: another's bots are left out, since one of them may be what fails. Its rules stay, as the content may need them. */
    private static GameMode withoutOtherBots(GameMode mode, PluginReport report, PluginRegistry registry) {
        List<String> changeRules = ExtendedMode.ruleExtensionsOf(mode);
        return ExtendedMode.of(
                ExtendedMode.baseOf(mode),
                ExtendedMode.extensionsOf(mode).stream()
                        .filter(extension ->
                                changeRules.contains(extension.id()) || report.isAt(registry.sourceOf(extension)))
                        .toList());
    }

    /** The defaults, and for an extended mode each choice that added content has brought or patched, which may be all that uses it. */
    private static List<Map<String, String>> settingsToTry(GameMode mode, LoadedContent content, Content base) {
        List<Map<String, String>> settings = new ArrayList<>(List.of(Map.of()));
        if (mode instanceof ExtendedMode) {
            List<Map<String, String>> known = choices(mode, base);
            Set<String> patched = content.entries().stream()
                    .filter(each -> base.find(each.entry().getClass(), each.id())
                            .filter(each.entry()::equals)
                            .isEmpty())
                    .map(each -> each.id())
                    .collect(Collectors.toSet());
            choices(mode, content.content()).stream()
                    .filter(choice -> !known.contains(choice) || patched.containsAll(choice.values()))
                    .forEach(settings::add);
        }
        return settings;
    }

    private static List<Map<String, String>> choices(GameMode mode, Content content) {
        return ModeGuard.call(mode, () -> mode.options(content)).stream()
                .flatMap(option -> option.values().stream().map(value -> Map.of(option.name(), value)))
                .toList();
    }

    private Optional<String> breach(GameMode mode, Content content, Map<String, String> settings) {
        context.out().flush();
        String varied = settings.isEmpty()
                ? ""
                : " with " + settings.entrySet().iterator().next();
        ContractWatchdog watchdog = new ContractWatchdog(step -> context.streams()
                .tell("Still checking '" + mode.info().id() + "'" + varied + ". It has come to this step: " + step
                        + "."));
        List<String> with = Stream.concat(
                        ExtendedMode.extensionsOf(mode).stream()
                                .map(extension -> "the extension '" + extension.id() + "'"),
                        settings.entrySet().stream().map(Object::toString))
                .toList();
        String subject = "The mode '" + mode.info().id() + "'"
                + (with.isEmpty() ? "" : ", with " + String.join(" and ", with) + ",");
        try {
            TimeLimitedCall.run(
                    watchdog, Executors.callable(() -> ModeContract.check(mode, content, settings, watchdog::begins)));
            return Optional.empty();
        } catch (TimeLimitedCall.Failure e) {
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
