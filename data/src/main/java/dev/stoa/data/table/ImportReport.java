package dev.stoa.data.table;

import dev.stoa.data.pack.ResolvedEntry;
import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Optional;

/**
 * What an import did.
 *
 * @param tables the files that gave entries
 * @param passedOver what was left out without loss: files that are no tables, and repeated rows
 * @param problems the rows and tables that could not be read
 * @param removed the base entries that the pack removes
 */
public record ImportReport(
        List<Table> tables, List<Problem> passedOver, List<Problem> problems, List<Removal> removed) {
    /** Its notes tell what was filled in or changed. */
    public record Table(String file, List<ResolvedEntry> entries, List<String> notes) {}

    /** It has no reason if it is simply of an imported type. */
    public record Removal(ResolvedEntry entry, Optional<String> reason) {}

    public List<ResolvedEntry> entries() {
        return tables.stream().flatMap(table -> table.entries().stream()).toList();
    }
}
