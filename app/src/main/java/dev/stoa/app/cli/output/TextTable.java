package dev.stoa.app.cli.output;

import dev.stoa.api.host.Printable;
import dev.stoa.ui.text.TextWidth;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Lines of text in aligned columns, for the terminal. A column of numbers is aligned to the right. */
public final class TextTable {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9][0-9.,]*%?|");

    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(List<String> headers) {
        add(headers);
    }

    public void add(List<String> cells) {
        rows.add(cells.stream().map(Printable::line).toList());
    }

    public void print(PrintWriter out, String indent) {
        int columns = rows.get(0).size();
        int[] widths = new int[columns];
        boolean[] holdsWords = new boolean[columns];
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < columns; column++) {
                String cell = rows.get(row).get(column);
                widths[column] = Math.max(widths[column], TextWidth.width(cell));
                holdsWords[column] |= row > 0 && !NUMBER.matcher(cell).matches();
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int column = 0; column < columns; column++) {
                String padding = " ".repeat(widths[column] - TextWidth.width(row.get(column)));
                line.append(holdsWords[column] ? row.get(column) + padding : padding + row.get(column))
                        .append("  ");
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
