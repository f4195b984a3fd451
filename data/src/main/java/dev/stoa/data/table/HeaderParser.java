package dev.stoa.data.table;

import dev.stoa.api.table.Column;
import dev.stoa.api.table.TableFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises a table's header, which need not be split as its rows are. */
final class HeaderParser {
    private static final List<Pattern> SEPARATORS =
            List.of(Pattern.compile("/"), Pattern.compile("[,;|]"), TableDialect.GAP);
    private static final Pattern PUNCTUATION = Pattern.compile("[/,;|]");
    private static final int MOST_WORDS = 4;

    /** So many headings in cells of their own are a header even if none is known, and rule out the usual order. */
    private static final int SURELY_A_HEADER = 3;

    private final TableFormat format;
    private final Column first;
    private final Map<String, Column> byKey = new HashMap<>();

    HeaderParser(TableFormat format) {
        this.format = format;
        first = format.columns().get(0);
        format.columns().forEach(column -> column.headers()
                .forEach(header -> byKey.putIfAbsent(NameMatcher.key(header), column)));
    }

    /** After the first row, only a line of mostly known headings is a header, and anything else is a bad row. */
    Optional<ColumnMapping> read(TableLine line, TableDialect dialect, boolean atTop) {
        if (line.cells().stream().anyMatch(NumberParser::looksNumeric)) {
            return Optional.empty();
        }
        List<ColumnMapping> ways = new ArrayList<>();
        if (dialect != TableDialect.BLANKS) {
            ways.add(layout(line.cells()));
        }
        SEPARATORS.forEach(separator -> ways.add(layout(TableDialect.cells(line.text(), separator))));
        ColumnMapping phrases = layout(phrases(TableDialect.words(line.text())));
        if (mostlyKnown(phrases)
                || (phrases.size() >= SURELY_A_HEADER
                        && phrases.columns().get(0).isPresent())) {
            ways.add(phrases);
        }
        return ways.stream()
                .filter(way -> mostlyKnown(way)
                        || (atTop
                                && !line.comment()
                                && way.known() + way.unused().size() >= SURELY_A_HEADER))
                .max(Comparator.comparingLong(ColumnMapping::known))
                .map(this::named);
    }

    /** Whether a header would be sound if its punctuation and its blanks all separated headings. */
    boolean mixesSeparators(TableLine line) {
        ColumnMapping loose = named(layout(
                phrases(TableDialect.words(PUNCTUATION.matcher(line.text()).replaceAll(" ")))));
        return loose.unused().isEmpty() && loose.fault(format).isEmpty();
    }

    private static boolean mostlyKnown(ColumnMapping mapping) {
        return mapping.known() >= 2 && mapping.known() > mapping.unused().size();
    }

    private ColumnMapping layout(List<String> cells) {
        int count = cells.size();
        while (count > 0 && cells.get(count - 1).isEmpty()) {
            count--;
        }
        List<String> headings = cells.subList(0, count);
        return new ColumnMapping(headings, headings.stream().map(this::column).toList());
    }

    /** People head the column of names with what the rows are, such as "Weapon", or with any word if it comes first. */
    private ColumnMapping named(ColumnMapping mapping) {
        if (mapping.columns().contains(Optional.of(first))) {
            return mapping;
        }
        List<Optional<Column>> columns = new ArrayList<>(mapping.columns());
        List<Integer> unknown = IntStream.range(0, mapping.size())
                .filter(i -> columns.get(i).isEmpty())
                .boxed()
                .toList();
        unknown.stream()
                .filter(i -> unknown.equals(List.of(0))
                        || namesTheRows(mapping.headings().get(i)))
                .findFirst()
                .ifPresent(i -> columns.set(i, Optional.of(first)));
        return new ColumnMapping(mapping.headings(), columns);
    }

    private boolean namesTheRows(String heading) {
        String key = NameMatcher.key(heading);
        return key.endsWith(NameMatcher.key(first.name()))
                || NameMatcher.formatOf(key, List.of(format)).isPresent();
    }

    /** Joins words into the longest known headings, as in {@code Name Required Level Cost}. */
    private List<String> phrases(List<String> words) {
        List<String> named =
                words.stream().filter(word -> !NameMatcher.key(word).isEmpty()).toList();
        List<String> phrases = new ArrayList<>();
        int start = 0;
        while (start < named.size()) {
            int end = Math.min(start + MOST_WORDS, named.size());
            while (end > start + 1
                    && column(String.join(" ", named.subList(start, end))).isEmpty()) {
                end--;
            }
            phrases.add(String.join(" ", named.subList(start, end)));
            start = end;
        }
        return phrases;
    }

    private Optional<Column> column(String heading) {
        return Optional.ofNullable(byKey.get(NameMatcher.key(heading)));
    }
}
