package dev.stoa.app.cli.output;

import dev.stoa.api.value.Value;
import dev.stoa.data.json.ObjectBuilder;
import dev.stoa.data.json.ValueJson;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rows to print.
 *
 * @param columns the fields that a table shows; JSON shows them all
 */
public record Listing(List<String> columns, List<Value.Fields> rows) {
    Listing withColumnIfUsed(String column) {
        return rows.stream().anyMatch(row -> !cell(row.byName().get(column)).isEmpty())
                ? new Listing(Stream.concat(columns.stream(), Stream.of(column)).toList(), rows)
                : this;
    }

    public void printJson(PrintWriter out) {
        out.println(ValueJson.pretty(ObjectBuilder.list(rows, row -> row)));
    }

    public void printTable(PrintWriter out) {
        if (rows.isEmpty()) {
            out.println("There are none.");
            return;
        }
        TextTable table = new TextTable(columns.stream()
                .map(column -> column.replaceAll("(?=[A-Z])", "_").toUpperCase(Locale.ROOT))
                .toList());
        for (Value.Fields row : rows) {
            table.add(columns.stream()
                    .map(column -> cell(row.byName().get(column)))
                    .toList());
        }
        table.print(out, "");
    }

    private static String cell(@Nullable Value value) {
        if (value instanceof Value.Flag flag) {
            return flag.value() ? "yes" : "no";
        }
        if (value instanceof Value.Items items) {
            return items.values().stream().map(Listing::cell).collect(Collectors.joining(", "));
        }
        return value == null ? "" : value instanceof Value.Chars chars ? chars.value() : ValueJson.line(value);
    }
}
