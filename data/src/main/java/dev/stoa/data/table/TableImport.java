package dev.stoa.data.table;

import dev.stoa.api.table.TableFormat;
import dev.stoa.api.value.Value;
import dev.stoa.data.draft.PackDraft;
import dev.stoa.data.pack.ResolvedEntry;
import dev.stoa.data.text.Encodings;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a folder of tables into a new pack. */
public final class TableImport {
    private final PackDraft draft;
    private final List<TableFormat> formats;
    private final RowReader reader;
    private final Optional<Charset> encoding;
    private final List<ImportReport.Table> tables = new ArrayList<>();
    private final List<Problem> passedOver = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Map<ResolvedEntry, SourceLocation> origins = new LinkedHashMap<>();

    private TableImport(PackDraft draft, Optional<Charset> encoding) {
        this.encoding = encoding;
        this.draft = draft;
        this.formats = draft.mode().tables();
        this.reader = new RowReader(draft);
    }

    /**
     * Fills a draft with the entries of a folder's tables.
     *
     * @param replaceBase whether to remove the base entries of the imported types, and all that cannot do without them
     * @param encoding that of the tables which are not plainly Unicode; without one, it is guessed
     * @throws IOException if the folder cannot be listed
     */
    public static ImportReport into(PackDraft draft, Path source, boolean replaceBase, Optional<Charset> encoding)
            throws IOException {
        TableImport job = new TableImport(draft, encoding);
        List<Path> files = TableFiles.in(source);
        CopiedFiles copies = new CopiedFiles(source, files);
        files.stream().filter(file -> !copies.contains(file)).forEach(job::read);
        job.passedOver.addAll(copies.report());
        ImportReport report = job.settle(replaceBase);
        job.write(report);
        return report;
    }

    private void read(Path file) {
        Optional<TableFormat> format = NameMatcher.formatOf(TableFiles.nameOf(file), formats);
        if (format.isEmpty() || !Files.isRegularFile(file)) {
            passedOver.add(new Problem(SourceLocation.of(file.toString()), TableFiles.whyNoTable(file, formats)));
            return;
        }
        try {
            Encodings.Decoded text = TableFiles.read(file, encoding);
            TableParser sheet = TableParser.read(file.toString(), text.text(), format.get());
            problems.addAll(sheet.misfits);
            List<ResolvedEntry> entries = new ArrayList<>();
            Set<String> notes = new LinkedHashSet<>();
            if (text.guessed()) {
                notes.add("the file is not UTF-8, so it is read as " + Encodings.FALLBACK
                        + "; if that is wrong, name its encoding with --encoding");
            }
            withoutRepeats(sheet.rows, format.get()).forEach(row -> entryOf(row, format.get(), notes, sheet.doubts)
                    .ifPresent(entries::add));
            tables.add(new ImportReport.Table(file.toString(), entries, sheet.report(notes)));
            if (sheet.rows.isEmpty() && sheet.misfits.isEmpty()) {
                passedOver.add(new Problem(SourceLocation.of(file.toString()), "It has no rows."));
            }
        } catch (IOException e) {
            problems.add(Problem.unreadable(file.toString(), e));
        }
    }

    /** Leaves out the rows that were read before, with one line for all of them. */
    private List<TableParser.ParsedRow> withoutRepeats(List<TableParser.ParsedRow> rows, TableFormat format) {
        List<TableParser.ParsedRow> fresh = new ArrayList<>();
        List<Problem> repeats = new ArrayList<>();
        for (TableParser.ParsedRow row : rows) {
            reader.repeats(format, row)
                    .ifPresentOrElse(
                            first -> repeats.add(new Problem(row.place(), "The row repeats " + first)),
                            () -> fresh.add(row));
        }
        String others = repeats.size() > 1 ? "; this file has " + repeats.size() + " repeated rows in all." : ".";
        repeats.stream()
                .findFirst()
                .ifPresent(first -> passedOver.add(new Problem(first.place(), first.message() + others)));
        return fresh;
    }

    private Optional<ResolvedEntry> entryOf(
            TableParser.ParsedRow row, TableFormat format, Set<String> notes, SuspectColumns doubts) {

        try {
            ResolvedEntry entry = reader.read(format, row, notes);
            origins.put(entry, row.place());
            return Optional.of(entry);
        } catch (IllegalArgumentException | ArithmeticException e) {
            doubts.refused(e);
            problems.add(new Problem(row.place(), String.valueOf(e.getMessage())));
            return Optional.empty();
        }
    }

    private ImportReport settle(boolean replaceBase) {
        Set<String> types = origins.keySet().stream().map(ResolvedEntry::type).collect(Collectors.toSet());
        List<ImportReport.Removal> removed = new ArrayList<>();
        List<ResolvedEntry> all = new ArrayList<>();
        for (ResolvedEntry entry : draft.base().entries()) {
            if (replaceBase && types.contains(entry.type())) {
                removed.add(new ImportReport.Removal(entry, Optional.empty()));
            } else {
                all.add(entry);
            }
        }
        all.addAll(origins.keySet());
        Map<ResolvedEntry, String> dropped = EntryPruner.of(draft.mode(), all);
        dropped.forEach((entry, reason) -> {
            SourceLocation row = origins.get(entry);
            if (row != null) {
                problems.add(new Problem(row, reason));
            } else if (replaceBase) {
                removed.add(new ImportReport.Removal(entry, Optional.of(reason)));
            }
        });
        tables.forEach(table -> table.entries().removeIf(dropped::containsKey));
        tables.removeIf(table -> table.entries().isEmpty());
        problems.sort(Comparator.comparing(Problem::place));
        return new ImportReport(tables, passedOver, problems, removed);
    }

    private void write(ImportReport report) {
        Map<String, List<Map<String, Value>>> files = new LinkedHashMap<>();
        for (ResolvedEntry entry : report.entries()) {
            files.computeIfAbsent(entry.type(), type -> new ArrayList<>())
                    .add(PackDraft.written(entry.type(), entry.entry()));
        }
        for (ImportReport.Removal removal : report.removed()) {
            Map<String, Value> fields =
                    PackDraft.reference(removal.entry().type(), removal.entry().id());
            fields.put("remove", new Value.Flag(true));
            files.computeIfAbsent("removed", type -> new ArrayList<>()).add(fields);
        }
        files.forEach(draft::addList);
    }
}
