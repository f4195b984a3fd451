package dev.stoa.data.table;

import dev.stoa.api.table.Column;
import dev.stoa.api.table.TableFormat;
import dev.stoa.api.text.Spelling;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One table file, read in one dialect. */
final class TableParser {
    private static final Pattern SEPARATOR_HINT = Pattern.compile("(?i)sep=.*");
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?(totals?|sum|average):?");

    /** A row that fits; its cells are by column name, with numbers in plain digits. */
    record ParsedRow(SourceLocation place, Map<String, String> byColumn) {}

    final List<ParsedRow> rows = new ArrayList<>();
    final List<Problem> misfits = new ArrayList<>();
    final SuspectColumns doubts = new SuspectColumns();
    private final Set<String> notes = new LinkedHashSet<>();

    /** The defaults that were used, by column. */
    private final Map<String, String> defaults = new LinkedHashMap<>();

    private final String file;
    private final TableFormat format;
    private final TableDialect dialect;
    private final HeaderParser headers;
    private ColumnMapping mapping;
    private boolean headed;
    private boolean readable = true;

    /** Rows with the right number of cells, which tell the dialect even if none of them is valid. */
    private int shaped;

    /** Rows that split at all, which tell the dialect even if none has the right number of cells. */
    private int split;

    /** The cells that rows have too many or too few, which tell between dialects that split equally many. */
    private int cellsOff;

    private TableParser(String file, TableFormat format, TableDialect dialect) {
        this.file = file;
        this.format = format;
        this.dialect = dialect;
        this.headers = new HeaderParser(format);
        this.mapping = ColumnMapping.positional(format);
    }

    /** Reads the text in the dialect in which most rows fit. */
    static TableParser read(String file, String text, TableFormat format) {
        return Stream.of(TableDialect.values())
                .filter(dialect -> dialect.mayBe(text))
                .map(dialect -> new TableParser(file, format, dialect).readAll(dialect.split(text)))
                .max(Comparator.<TableParser>comparingInt(parser -> parser.rows.size())
                        .thenComparingInt(parser -> parser.shaped)
                        .thenComparingInt(parser -> parser.split)
                        .thenComparingInt(parser -> -parser.cellsOff))
                .orElseThrow();
    }

    /** Returns the notes, with the defaults that the mode's own notes do not explain. */
    List<String> report(Set<String> modesNotes) {
        String used = defaults.entrySet().stream()
                .filter(column -> modesNotes.stream()
                        .noneMatch(note -> TableDialect.words(note).contains(column.getKey())))
                .map(column -> column.getKey() + " " + column.getValue())
                .collect(Collectors.joining(", "));
        List<String> all = new ArrayList<>(notes);
        if (!used.isEmpty()) {
            all.add("defaults for what the table lacks: " + used);
        }
        all.addAll(modesNotes);
        all.addAll(doubts.notes(shaped));
        return all;
    }

    private TableParser readAll(List<TableLine> all) {
        List<TableLine> lines = all.stream()
                .filter(line ->
                        !line.empty() && !SEPARATOR_HINT.matcher(line.text()).matches())
                .toList();
        int margin = lines.stream()
                .mapToInt(line ->
                        (int) line.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        for (TableLine line : lines) {
            read(new TableLine(
                    line.number(),
                    line.text(),
                    line.cells().subList(margin, line.cells().size())));
        }
        return this;
    }

    private void read(TableLine line) {
        SourceLocation place = new SourceLocation(file, line.number(), 0);
        Optional<ColumnMapping> header = headers.read(line, dialect, rows.isEmpty() && !(headed && readable));
        if (header.isPresent()) {
            begin(header.get(), line, place);
        } else if (readable && !line.comment()) {
            split += line.cells().size() > 1 ? 1 : 0;
            cellsOff += Math.abs(line.cells().size() - mapping.size());
            try {
                List<String> cells = mapping.fit(line, dialect);
                shaped++;
                rows.add(new ParsedRow(place, byColumn(cells)));
            } catch (IllegalArgumentException e) {
                if (rows.isEmpty() && !headed && line.text().codePoints().noneMatch(Character::isDigit)) {
                    notes.add(title(place));
                } else {
                    misfits.add(new Problem(place, String.valueOf(e.getMessage())));
                    doubts.refused(e);
                }
            }
        }
    }

    private void begin(ColumnMapping header, TableLine line, SourceLocation place) {
        if (rows.isEmpty() && !(headed && readable)) {
            misfits.forEach(above -> notes.add(title(above.place())));
            misfits.clear();
        }
        mapping = header;
        headed = true;
        Optional<String> fault = header.fault(format)
                .map(lack -> headers.mixesSeparators(line)
                        ? "The header mixes separators, so its headings cannot be told apart; put the same one between all of them."
                        : lack);
        readable = fault.isEmpty();
        if (fault.isPresent()) {
            misfits.add(new Problem(place, fault.get() + " No row under it was read."));
            return;
        }
        List<String> lacking = header.lacking(format).stream().map(Column::name).toList();
        for (String heading : header.unused()) {
            notes.add("the column " + Problem.quote(heading) + " is not used"
                    + Spelling.guess(heading, lacking).orElse(""));
        }
    }

    private static String title(SourceLocation place) {
        return "line " + place.line() + " is taken for a title";
    }

    private Map<String, String> byColumn(List<String> cells) {
        Map<String, String> values = new LinkedHashMap<>();

        for (Column column : format.columns()) {
            int index = mapping.columns().indexOf(Optional.of(column));
            String cell = index < 0 ? "" : cells.get(index);
            if (cell.isEmpty()) {
                cell = column.fallback()
                        .orElseThrow(
                                () -> new IllegalArgumentException("The cell for " + column.name() + " is empty."));
                defaults.put(column.name(), cell);
            }
            values.put(column.name(), value(column, cell));
        }
        if (TOTAL.matcher(values.values().iterator().next()).matches()) {
            throw new IllegalArgumentException(
                    "The row looks like a total; delete it, or rename it if it is an entry.");
        }

        return values;
    }

    private String value(Column column, String cell) {
        if (column.kind() != Column.Kind.NUMBER) {
            String text =
                    column.kind() == Column.Kind.TEXT ? cell.replace('_', ' ').strip() : cell;
            return Normalizer.normalize(text, Normalizer.Form.NFC);
        }
        try {
            return Integer.toString(NumberParser.whole(cell, dialect));
        } catch (IllegalArgumentException e) {
            throw new CellException(
                    column.name(),
                    cell,
                    "The " + column.name() + " " + Problem.quote(cell) + " " + e.getMessage() + ".");
        }
    }
}
