package dev.stoa.api.internal.mapping;

import dev.stoa.api.mapping.Shape;
import dev.stoa.api.text.Spelling;
import dev.stoa.api.value.Value;

/** Words for what a shape accepts and what it got. */
final class Expectations {
    private static final int LONGEST_QUOTE = 40;

    private Expectations() {}

    static String mismatch(String subject, Shape shape, Value value) {
        if (shape instanceof Shape.Choice choice && value instanceof Value.Chars chars) {
            return subject + " cannot be " + quote(chars.value())
                    + Spelling.choices(chars.value(), choice.constants().keySet());
        }
        return subject + " must be " + of(shape) + ", not " + describe(value) + ".";
    }

    static String of(Shape shape) {
        if (shape instanceof Shape.Whole whole) {
            return "a whole number"
                    + range(whole.min(), whole.max(), whole.wide() ? Long.MIN_VALUE : Integer.MIN_VALUE);
        }
        if (shape instanceof Shape.Decimal decimal) {
            return "a number" + range(decimal.min(), decimal.max(), Long.MIN_VALUE);
        }
        if (shape instanceof Shape.Chars chars) {
            return "text in quotes" + size(chars.min(), chars.max(), "character");
        }
        if (shape instanceof Shape.Choice choice) {
            return "one of " + String.join(", ", choice.constants().keySet());
        }
        if (shape instanceof Shape.ListOf list) {
            return "a list in [ ]" + size(list.min(), list.max(), "item");
        }
        if (shape instanceof Shape.MapOf map) {
            return "an object in { }" + size(map.min(), map.max(), "key");
        }
        if (shape instanceof Shape.Flag) {
            return "true or false";
        }
        return shape instanceof Shape.Bytes ? "bytes" : "an object in { }";
    }

    static String quote(String text) {
        boolean cut = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return "'" + (cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text) + "'";
    }

    private static String range(long min, long max, long lowestOfType) {
        return min == lowestOfType && max == ~lowestOfType ? "" : " from " + min + " to " + max;
    }

    private static String size(int min, int max, String unit) {
        if (max == Integer.MAX_VALUE) {
            return min == 0 ? "" : " with at least " + count(min, unit);
        }
        return " with " + (min == max ? "" : min + " to ") + count(max, unit);
    }

    private static String count(int number, String unit) {
        return number + " " + unit + (number == 1 ? "" : "s");
    }

    private static String describe(Value value) {
        if (value instanceof Value.Chars chars) {
            return "the text " + quote(chars.value());
        }
        if (value instanceof Value.Whole whole) {
            return Long.toString(whole.value());
        }
        if (value instanceof Value.Decimal decimal) {
            return Double.toString(decimal.value());
        }
        if (value instanceof Value.Flag flag) {
            return Boolean.toString(flag.value());
        }
        if (value instanceof Value.Items items) {
            return "a list of " + count(items.values().size(), "item");
        }
        return value instanceof Value.Fields fields
                ? "an object with " + count(fields.byName().size(), "key")
                : "bytes";
    }
}
