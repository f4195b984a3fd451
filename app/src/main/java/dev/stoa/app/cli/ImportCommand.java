package dev.stoa.app.cli;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Printable;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.text.Spelling;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.cli.output.ImportSummary;
import dev.stoa.app.platform.scaffold.NewFolder;
import dev.stoa.data.draft.PackDraft;
import dev.stoa.data.table.ImportReport;
import dev.stoa.data.table.TableImport;
import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Turn text tables into a pack.")
final class ImportCommand extends StoaCommand {
    @Parameters(paramLabel = "DIR", description = "A folder of tables, or one table.")
    private Path source;

    @Option(names = "--mode", required = true, paramLabel = "MODE", description = "The mode that the tables are for.")
    private String modeId;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "A new folder; its name becomes the pack's id.")
    private Path folder;

    @Option(
            names = "--replace-base",
            description = "Remove the base entries of the imported types, and what needs them.")
    private boolean replaceBase;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of tables that are not Unicode, such as windows-1253.")
    private @Nullable String encoding;

    @Override
    int run(CommandContext context) {
        GameMode mode = context.mode(modeId);
        if (mode.tables().isEmpty()) {
            throw new UsageException("The mode '" + mode.info().id()
                    + "' declares no tables to import; start with 'stoa new pack' instead.");
        }
        NewFolder target = new NewFolder(folder);
        PackDraft pack = new PackDraft(
                folder, mode, context.installation().contentLoader().baseContent(mode));
        ImportReport report;
        try {
            report = TableImport.into(
                    pack, source, replaceBase, Optional.ofNullable(encoding).map(ImportCommand::charset));
        } catch (IOException e) {
            throw new HostException(Problem.unreadable(source.toString(), e).toString(), e);
        }
        ImportSummary.print(report, context.out());
        context.out().flush();
        report.problems().forEach(context.err()::println);
        if (report.entries().isEmpty()) {
            String names = mode.tables().stream()
                    .map(table -> table.fileNames().get(0))
                    .collect(Collectors.joining(", "));
            throw new HostException("Nothing was written, as " + source + " gave no entries."
                    + (report.problems().isEmpty()
                            ? " A table is a .txt, .csv or .tsv file with one of these names: " + names + "."
                            : ""));
        }
        List<Problem> unplayable = context.installation().contentLoader().problemsOnBase(mode, pack);
        if (!unplayable.isEmpty()) {
            throw new HostException("Nothing was written, as the pack would not work. "
                    + unplayable.stream().map(Problem::message).collect(Collectors.joining(" ")));
        }
        pack.texts().forEach(target::add);
        target.write();

        context.out()
                .println(Printable.line(
                        "Wrote " + report.entries().size() + (report.entries().size() == 1 ? " entry" : " entries")
                                + " to the pack '" + pack.id() + "' in " + folder + "."));
        context.out()
                .println("Play it: stoa play " + mode.info().id()
                        + ShellText.plugins(context.installation().extraPlugins(), folder));
        if (report.problems().isEmpty()) {
            return 0;
        }
        context.out().flush();
        context.err()
                .println("The pack lacks what could not be read: "
                        + report.problems().size() + (report.problems().size() == 1 ? " problem" : " problems")
                        + " above.");
        return 1;
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new UsageException("There is no encoding '" + name + "'"
                    + Spelling.guess(name, Charset.availableCharsets().keySet())
                            .orElse("; give one such as windows-1253 or Shift_JIS."));
        }
    }
}
