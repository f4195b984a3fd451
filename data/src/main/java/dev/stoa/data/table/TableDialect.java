package dev.stoa.data.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A way to split a table into cells. Where two fit equally well, the earlier one wins. */
enum TableDialect {
    SEMICOLONS(";"),
    COMMAS(","),
    TABS("\t"),
    BARS("|"),
    BLANKS(" "),
    SLASHES("/");

    /** A tab, or two blanks or more. */
    static final Pattern GAP = Pattern.compile("\\h{2,}|\\t");

    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"(?!\\H)|\\H+");
    private static final Pattern INVISIBLE = Pattern.compile("[\\u200b\\ufeff]");
    private static final Pattern BLANKS_IN_CELL = Pattern.compile("[\\h\\v]+");

    private final String separator;

    TableDialect(String separator) {
        this.separator = separator;
    }

    boolean mayBe(String text) {
        return this == BLANKS || text.contains(separator);
    }

    List<TableLine> split(String text) {
        List<String> lines = text.lines().toList();
        List<TableLine> split = new ArrayList<>();
        if (this == BLANKS) {
            for (int i = 0; i < lines.size(); i++) {
                split.add(new TableLine(i + 1, lines.get(i).strip(), words(lines.get(i))));
            }
            return split;
        }
        try {
            return records(text, 1);
        } catch (IOException | UncheckedIOException unclosedQuote) {
            // Line by line, a stray quote spoils only its own row.
            for (int i = 0; i < lines.size(); i++) {
                try {
                    split.addAll(records(lines.get(i), i + 1));
                } catch (IOException | UncheckedIOException here) {
                    split.add(new TableLine(i + 1, lines.get(i), List.of(tidy(lines.get(i)))));
                }
            }
            return split;
        }
    }

    static List<String> words(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> tidy(word.group(1) == null ? word.group() : word.group(1)))
                .toList();
    }

    static List<String> cells(String line, Pattern separator) {
        return Stream.of(separator.split(line, -1)).map(TableDialect::tidy).toList();
    }

    private List<TableLine> records(String text, int firstLine) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<TableLine> lines = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            int number = firstLine;
            for (CSVRecord record : parser) {
                List<String> cells = record.stream().map(TableDialect::tidy).toList();
                lines.add(new TableLine(number, String.join(separator, cells), cells));
                number = firstLine + (int) parser.getCurrentLineNumber();
            }
        }
        return lines;
    }

    private static String tidy(String cell) {
        return BLANKS_IN_CELL
                .matcher(INVISIBLE.matcher(cell).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }
}
