package dev.stoa.api.option;

import dev.stoa.api.text.Spelling;
import dev.stoa.api.value.Internal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** A checked value for each of a mode's options. Any class that Guice builds for the mode can inject it. Immutable. */
public final class Options {
    private final Map<String, Option> declared;
    private final Map<String, String> values;

    private Options(Map<String, Option> declared, Map<String, String> values) {
        this.declared = declared;
        this.values = Collections.unmodifiableMap(values);
    }

    /**
     * Gives every option its default. Go on with {@link #with}.
     *
     * @param options what a mode declares
     * @return the defaults
     * @throws IllegalArgumentException if two options share a name
     */
    public static Options defaults(List<Option> options) {
        Map<String, Option> declared = new LinkedHashMap<>();
        Map<String, String> values = new LinkedHashMap<>();
        for (Option option : options) {
            if (declared.put(option.name(), option) != null) {
                throw new IllegalArgumentException("The option '" + option.name() + "' is declared twice.");
            }
            values.put(option.name(), option.check(option.defaultValue()));
        }
        return new Options(declared, values);
    }

    /**
     * Sets an option.
     *
     * @param name the option's name
     * @param value the value, as {@code --set} takes it
     * @return the changed options
     * @throws OptionException if there is no such option, or it cannot have that value
     */
    public Options with(String name, String value) {
        return with(Map.of(name, value));
    }

    /**
     * Sets several options.
     *
     * @param settings values by name, as {@code --set} takes them
     * @return the changed options
     * @throws OptionException if there is no such option, or it cannot have its value
     */
    public Options with(Map<String, String> settings) {
        Map<String, String> changed = new LinkedHashMap<>(values);
        settings.forEach((name, value) -> changed.put(name, option(name).check(value)));
        return new Options(declared, changed);
    }

    /**
     * Reads a number.
     *
     * @param name the option's name
     * @return its value
     * @throws IllegalArgumentException if it is not declared as a number
     */
    public int number(String name) {
        return Integer.parseInt(textOf(Option.Kind.NUMBER, name));
    }

    /**
     * Reads a flag.
     *
     * @param name the option's name
     * @return its value
     * @throws IllegalArgumentException if it is not declared as a flag
     */
    public boolean flag(String name) {
        return Boolean.parseBoolean(textOf(Option.Kind.FLAG, name));
    }

    /**
     * Reads a choice or a text.
     *
     * @param name the option's name
     * @return its value
     */
    public String text(String name) {
        return Objects.requireNonNull(values.get(option(name).name()));
    }

    private String textOf(Option.Kind kind, String name) {
        Option option = declared.get(name);
        if (option == null || option.kind() != kind) {
            throw new IllegalArgumentException(
                    "The mode declares no " + kind.name().toLowerCase(Locale.ROOT) + " named '" + name + "'.");
        }
        return text(name);
    }

    /** {@return every value by name, in the order of declaration, as {@code --set} takes it} */
    public Map<String, String> asMap() {
        return values;
    }

    /**
     * {@return the values as files and reports hold them: all but those of options that were added later and have their defaults}
     *
     * @since 1.2
     */
    @Internal
    public Map<String, String> toStore() {
        Map<String, String> stored = new LinkedHashMap<>(values);
        declared.values().stream()
                .filter(Option::isAddedLater)
                .forEach(option -> stored.remove(option.name(), option.check(option.defaultValue())));
        return Collections.unmodifiableMap(stored);
    }

    /**
     * Finds a declaration.
     *
     * @param name the option's name
     * @return the option
     * @throws OptionException if there is none of that name
     */
    public Option option(String name) {
        Option option = declared.get(name);
        if (option == null) {
            throw new OptionException("There is no option '" + name + "'" + Spelling.hint(name, declared.keySet()));
        }
        return option;
    }
}
