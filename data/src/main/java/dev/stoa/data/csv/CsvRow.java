package dev.stoa.data.csv;

import dev.stoa.api.host.Printable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Writes one row of CSV, in which text can never become a spreadsheet's formula. */
public final class CsvRow {
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();
    private static final Pattern FORMULA = Pattern.compile("(?!-[0-9]+$)[\\s\\p{Z}]*[=+\\-@＝＋－＠].*");

    private final StringBuilder out;
    private boolean first = true;

    public CsvRow(StringBuilder out) {
        this.out = out;
    }

    /** Text that starts as a formula does gets an apostrophe in front. */
    public void text(String text) {
        String safe = Printable.line(text);
        try {
            FORMAT.print(FORMULA.matcher(safe).matches() ? "'" + safe : safe, out, first);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        first = false;
    }

    public void number(long number) {
        separate().append(number);
    }

    public void number(BigDecimal number) {
        separate().append(number.stripTrailingZeros().toPlainString());
    }

    public void blank() {
        separate();
    }

    public void end() {
        out.append('\n');
    }

    private StringBuilder separate() {
        if (!first) {
            out.append(',');
        }
        first = false;
        return out;
    }
}
