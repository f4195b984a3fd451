package dev.stoa.data.table;

import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Reading;
import dev.stoa.api.table.Row;
import dev.stoa.api.table.TableFormat;
import dev.stoa.data.draft.PackDraft;
import dev.stoa.data.pack.Ids;
import dev.stoa.data.pack.ResolvedEntry;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Has the mode make entries of rows, gives them ids, and checks them as a pack's entries are checked. */
final class RowReader {
    private record Values(TableFormat format, Map<String, String> byColumn) {}

    private final String packId;
    private final List<Class<? extends Record>> subtypes;
    private final Map<Class<?>, String> typeNames = new HashMap<>();
    private final Set<String> ids = new HashSet<>();
    private final Map<String, Integer> suffixes = new HashMap<>();
    private final Map<Values, SourceLocation> seen = new HashMap<>();

    RowReader(PackDraft draft) {
        packId = draft.id();
        subtypes = draft.mode().subtypes();
        draft.mode().contentTypes().forEach(type -> typeNames.put(type.record(), type.name()));
        draft.base().entries().forEach(entry -> ids.add(entry.id()));
    }

    /** Returns the place of an earlier row with the same cells. */
    Optional<SourceLocation> repeats(TableFormat format, TableParser.ParsedRow row) {
        return Optional.ofNullable(seen.putIfAbsent(new Values(format, row.byColumn()), row.place()));
    }

    /**
     * Makes an entry.
     *
     * @throws IllegalArgumentException if the row makes no valid one
     */
    ResolvedEntry read(TableFormat format, TableParser.ParsedRow row, Set<String> notes) {
        String name = row.byColumn().values().iterator().next();
        String wanted = Ids.slug(packId, "imported") + "-" + Ids.slug(name, "entry");
        String id = wanted;
        while (ids.contains(id)) {
            id = wanted + "-" + (suffixes.merge(wanted, 1, Integer::sum) + 1);
        }
        CellRow cells = new CellRow(id, row.byColumn(), new ArrayList<>());
        Entry entry = format.read(cells);
        String type = typeNames.get(entry.getClass());
        if (type == null) {
            throw new IllegalArgumentException(
                    "The mode made a " + entry.getClass().getSimpleName() + ", which is none of its content types.");
        }
        List<Reading.Mismatch> mismatches = Mapper.inspect(Mapper.write((Record) entry), entry.getClass(), subtypes)
                .mismatches();
        if (!mismatches.isEmpty()) {
            String sentence = mismatches.stream().map(Reading.Mismatch::message).collect(Collectors.joining(" "));
            String field = NameMatcher.key(String.join("", mismatches.get(0).path()));
            throw row.byColumn().entrySet().stream()
                    .filter(cell -> field.endsWith(NameMatcher.key(cell.getKey())))
                    .<IllegalArgumentException>map(cell -> new CellException(cell.getKey(), cell.getValue(), sentence))
                    .findFirst()
                    .orElseGet(() -> new IllegalArgumentException(sentence));
        }
        ids.add(id);
        notes.addAll(cells.notes());
        if (!id.equals(wanted)) {
            notes.add("the name " + Problem.quote(name) + " on line "
                    + row.place().line() + " is in use, so its id is " + id);
        }
        return new ResolvedEntry(type, entry.id(), packId, List.of(), entry);
    }

    private record CellRow(String id, Map<String, String> byColumn, List<String> notes) implements Row {
        @Override
        public String text(String column) {
            String cell = byColumn.get(column);
            if (cell == null) {
                throw new IllegalArgumentException(
                        "The mode reads the column '" + column + "', which it does not declare.");
            }
            return cell;
        }

        @Override
        public int number(String column) {
            return Integer.parseInt(text(column));
        }

        @Override
        public void note(String note) {
            notes.add(note);
        }
    }
}
