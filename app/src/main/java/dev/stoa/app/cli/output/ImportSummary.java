package dev.stoa.app.cli.output;

import dev.stoa.api.host.Printable;
import dev.stoa.data.pack.ResolvedEntry;
import dev.stoa.data.table.ImportReport;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what an import took in, filled in, passed over and removed. */
public final class ImportSummary {
    private ImportSummary() {}

    public static void print(ImportReport report, PrintWriter out) {
        List<String> lines = new ArrayList<>();
        for (ImportReport.Table table : report.tables()) {
            lines.add("Imported " + table.file() + ": " + tally(table.entries().stream()));
            table.notes().forEach(note -> lines.add("  " + note));
        }
        report.passedOver().forEach(skipped -> lines.add("Skipped " + skipped));
        String replaced = tally(report.removed().stream()
                .filter(removal -> removal.reason().isEmpty())
                .map(ImportReport.Removal::entry));
        if (!replaced.isEmpty()) {
            lines.add("Replaced base entries: " + replaced);
        }
        for (ImportReport.Removal removal : report.removed()) {
            removal.reason()
                    .ifPresent(reason -> lines.add("Dropped the "
                            + removal.entry().type() + " '" + removal.entry().id() + "': " + reason));
        }
        lines.forEach(line -> out.println(Printable.line(line)));
    }

    private static String tally(Stream<ResolvedEntry> entries) {
        return entries
                .collect(Collectors.groupingBy(ResolvedEntry::type, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(type -> type.getValue() + " " + type.getKey())
                .collect(Collectors.joining(", "));
    }
}
