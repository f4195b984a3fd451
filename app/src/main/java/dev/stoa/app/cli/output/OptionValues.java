package dev.stoa.app.cli.output;

import dev.stoa.api.option.Option;
import dev.stoa.api.value.Value;

/** Options' values as JSON output has them. */
public final class OptionValues {
    private OptionValues() {}

    /** Turns a checked value into a number, a boolean or a string, as its option is declared. */
    public static Value typed(Option option, String value) {
        return switch (option.kind()) {
            case NUMBER -> new Value.Whole(Long.parseLong(value));
            case FLAG -> new Value.Flag(Boolean.parseBoolean(value));
            case CHOICE, TEXT -> new Value.Chars(value);
        };
    }
}
