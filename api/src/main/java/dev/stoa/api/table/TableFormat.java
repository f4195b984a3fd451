package dev.stoa.api.table;

import dev.stoa.api.content.Entry;
import java.util.List;
import java.util.function.Function;

/** A kind of text table that {@code stoa import} can read for a mode. Immutable. */
public final class TableFormat {
    private final List<String> fileNames;
    private final List<Column> columns;
    private final Function<Row, ? extends Entry> reader;

    private TableFormat(List<String> fileNames, List<Column> columns, Function<Row, ? extends Entry> reader) {
        this.fileNames = List.copyOf(fileNames);
        this.columns = List.copyOf(columns);
        this.reader = reader;
    }

    /**
     * Declares a table.
     *
     * @param fileNames names without an extension, in the singular; they match in any letter case, in the plural, and
     *     with spaces, hyphens or underscores
     * @param columns the columns, in the order of a table without a header; the first names the entry
     * @param reader makes an entry from a row, or skips the row by throwing an {@code IllegalArgumentException} that
     *     says why
     * @return the format
     */
    public static TableFormat of(List<String> fileNames, List<Column> columns, Function<Row, ? extends Entry> reader) {
        return new TableFormat(fileNames, columns, reader);
    }

    /** {@return the names of the files that hold such a table} */
    public List<String> fileNames() {
        return fileNames;
    }

    /** {@return the columns} */
    public List<Column> columns() {
        return columns;
    }

    /**
     * Makes an entry.
     *
     * @param row a row of such a table
     * @return the entry
     * @throws IllegalArgumentException if the row makes no sense
     */
    public Entry read(Row row) {
        return reader.apply(row);
    }
}
