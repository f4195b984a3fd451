package dev.stoa.api.internal;

import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.text.Spelling;

/** Validates what a user has typed as an option's value. */
public final class OptionValidator {
    private OptionValidator() {}

    /** Returns the value in its standard spelling, or throws an {@link OptionException} that says what is allowed. */
    public static String checked(Option option, String typed) {
        String value = typed.strip();
        return switch (option.kind()) {
            case TEXT -> value;
            case NUMBER -> checkedNumber(option, value);
            case CHOICE, FLAG ->
                option.values().stream()
                        .filter(value::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new OptionException("The option '" + option.name() + "' cannot be '" + value
                                + "'" + Spelling.hint(value, option.values())));
        };
    }

    private static String checkedNumber(Option option, String value) {
        if (value.matches("[+-]?[0-9]{1,18}")) {
            long number = Long.parseLong(value);
            if (option.min() <= number && number <= option.max()) {
                return Long.toString(number);
            }
        }
        if (option.min() == option.max()) {
            throw new OptionException("The option '" + option.name() + "' can only be " + option.min()
                    + " for now, not '" + value + "'. " + option.description());
        }
        throw new OptionException("The option '" + option.name() + "' must be a whole number from " + option.min()
                + " to " + option.max() + ", not '" + value + "'.");
    }
}
