package dev.stoa.data.table;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads whole numbers as spreadsheets and people write them. */
final class NumberParser {
    private static final Pattern ORNAMENTS = Pattern.compile("^[='\"]{1,2}|\"$|\\p{Sc}|%$");
    private static final Pattern PLAIN = Pattern.compile("([+-]?\\d+)(?:[.,](?:0{1,2}|0{4,}))?");
    private static final Pattern GROUPED =
            Pattern.compile("([+-]?[1-9]\\d{0,2}([,. '’])\\d{3}(?:\\2\\d{3}){0,4})(?:(?!\\2)[.,]0+)?");
    private static final Pattern SCIENTIFIC = Pattern.compile("[+-]?\\d([.,]\\d+)?[eE]\\+?\\d{1,2}");
    private static final int LONGEST = 40;

    private NumberParser() {}

    /** Returns whether a cell is a number of any kind, and so no heading. */
    static boolean looksNumeric(String cell) {
        return cell.codePoints().anyMatch(Character::isDigit)
                && cell.codePoints().noneMatch(Character::isLetter);
    }

    /**
     * Reads a cell. Semicolons between cells are a sign of a country that writes 1.000 for a thousand.
     *
     * @throws IllegalArgumentException with the end of a sentence, if it is no whole number or could be two
     */
    static int whole(String cell, TableDialect dialect) {
        if (cell.length() > LONGEST) {
            throw new IllegalArgumentException("is not a whole number");
        }
        String text = ORNAMENTS
                .matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC))
                .replaceAll("")
                .replace('−', '-')
                .strip();
        Matcher plain = PLAIN.matcher(text);
        Matcher grouped = GROUPED.matcher(text);
        if (plain.matches()) {
            return exact(plain.group(1));
        }
        if (grouped.matches()) {
            String digits = grouped.group(1).replace(grouped.group(2), "");
            boolean oneMark = digits.length() == text.length() - 1;
            boolean mayBeFraction = dialect == TableDialect.SEMICOLONS ? text.endsWith(",000") : text.contains(".");
            if (oneMark && mayBeFraction) {
                throw new IllegalArgumentException(
                        "could be " + digits + " or a thousandth of that; write it without the mark");
            }
            return exact(digits);
        }
        if (SCIENTIFIC.matcher(text).matches()) {
            return exact(text.replace(',', '.'));
        }
        throw new IllegalArgumentException("is not a whole number");
    }

    private static int exact(String number) {
        try {
            return new BigDecimal(number).intValueExact();
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("is not a whole number of at most nine digits", e);
        }
    }
}
