package dev.stoa.api.view;

import java.util.List;

/**
 * Rows of text in aligned columns. Columns of numbers are aligned to the right.
 *
 * @param headers a heading for each column, or none
 * @param rows the cells; a short row is filled with blanks
 */
public record Table(List<String> headers, List<List<Text>> rows) implements View {
    /**
     * Copies the lists.
     *
     * @param headers a heading for each column, or none
     * @param rows the cells; a short row is filled with blanks
     */
    public Table {
        headers = List.copyOf(headers);
        rows = rows.stream().map(List::copyOf).toList();
    }

    @Override
    public Kind kind() {
        return Kind.TABLE;
    }
}
