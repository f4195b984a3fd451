package dev.stoa.data.table;

import dev.stoa.api.table.Column;
import dev.stoa.api.table.TableFormat;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which cell of a row belongs to which column.
 *
 * @param headings what stands above each cell
 * @param columns the column of each cell, or nothing for a cell that the mode has no use for
 */
record ColumnMapping(List<String> headings, List<Optional<Column>> columns) {
    /** The layout of a table without a header. */
    static ColumnMapping positional(TableFormat format) {
        List<Column> columns =
                format.columns().stream().filter(Column::positional).toList();
        return new ColumnMapping(
                columns.stream().map(Column::name).toList(),
                columns.stream().map(Optional::of).toList());
    }

    int size() {
        return columns.size();
    }

    long known() {
        return columns.stream().filter(Optional::isPresent).count();
    }

    List<String> unused() {
        return IntStream.range(0, size())
                .filter(i -> columns.get(i).isEmpty() && !headings.get(i).isEmpty())
                .mapToObj(headings::get)
                .toList();
    }

    List<Column> lacking(TableFormat format) {
        return format.columns().stream()
                .filter(column -> !columns.contains(Optional.of(column)))
                .toList();
    }

    /** Says why no row can be read under this header, if none can. */
    Optional<String> fault(TableFormat format) {
        for (Column column : format.columns()) {
            int first = columns.indexOf(Optional.of(column));
            int last = columns.lastIndexOf(Optional.of(column));
            if (first != last) {
                return Optional.of("The headings " + Problem.quote(headings.get(first)) + " and "
                        + Problem.quote(headings.get(last)) + " both mean " + column.name() + "; rename one.");
            }
        }
        List<String> missing = lacking(format).stream()
                .filter(column -> column.fallback().isEmpty())
                .map(column -> "'" + column.name() + "'")
                .toList();
        String unknown = unused().stream()
                .limit(format.columns().size())
                .map(Problem::quote)
                .collect(Collectors.joining(", "));
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("The header has no column " + String.join(", ", missing)
                        + (unknown.isEmpty()
                                ? "; add what is missing."
                                : "; it has " + unknown + ", which you may rename."));
    }

    /**
     * Makes a line's cells as many as the columns.
     *
     * @throws IllegalArgumentException if it has too few or too many
     */
    List<String> fit(TableLine line, TableDialect dialect) {
        List<String> cells = line.cells();
        if (dialect == TableDialect.BLANKS && cells.size() > size()) {
            List<String> wide = TableDialect.cells(line.text(), TableDialect.GAP);
            if (wide.size() == size()) {
                return wide;
            }
            if (columns.get(size() - 1).map(Column::kind).equals(Optional.of(Column.Kind.WORDS))) {
                List<String> joined = new ArrayList<>(cells.subList(0, size() - 1));
                joined.add(String.join(" ", cells.subList(size() - 1, cells.size())));
                return joined;
            }
        }
        int count = cells.size();
        while (count > size() && cells.get(count - 1).isEmpty()) {
            count--;
        }
        if (count != size()) {
            String advice = dialect == TableDialect.BLANKS && count > size() ? " In a name, write _ for a space." : "";
            throw new IllegalArgumentException("The row has " + count + (count == 1 ? " cell" : " cells")
                    + ", but the table has " + size() + " columns: " + String.join(", ", headings) + "." + advice);
        }
        return cells;
    }
}
