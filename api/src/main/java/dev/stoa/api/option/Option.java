package dev.stoa.api.option;

import dev.stoa.api.internal.OptionValidator;
import dev.stoa.api.value.Internal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A setting that a mode declares. It appears on the setup screen and as {@code --set NAME=VALUE}. Immutable.
 *
 * <p>The factories throw an {@code IllegalArgumentException} if the default is no value of the option, or {@code --set}
 * could not spell the name. Saves hold every option's value, so a later version of a mode must go on accepting them.
 */
public final class Option {
    /** What an option holds. */
    public enum Kind {
        /** A whole number within a range. */
        NUMBER,
        /** One of some words. */
        CHOICE,
        /** True or false. */
        FLAG,
        /** Any text. */
        TEXT
    }

    private final String name;
    private final String description;
    private final Kind kind;
    private final String defaultValue;
    private String recommendedValue;
    private Optional<String> title = Optional.empty();
    private boolean addedLater;
    private int min;
    private int max;
    private List<String> values = List.of();
    private List<String> shownFirst = List.of();
    private Map<String, ValueLabel> labels = Map.of();
    private Predicate<Options> relevant = options -> true;

    private Option(String name, String description, Kind kind, String defaultValue) {
        this.name = Objects.requireNonNull(name, "an option has a null name");
        this.description = Objects.requireNonNull(description, "an option has a null description");
        this.kind = kind;
        this.defaultValue = defaultValue;
        this.recommendedValue = defaultValue;
    }

    /**
     * Declares a whole number.
     *
     * @param name what {@code --set} takes
     * @param description a sentence for the player
     * @param defaultValue its value when it is not set
     * @param min the least value
     * @param max the greatest value
     * @return the option
     */
    public static Option number(String name, String description, int defaultValue, int min, int max) {
        Option option = new Option(name, description, Kind.NUMBER, Integer.toString(defaultValue));
        option.min = min;
        option.max = max;
        return option.declared();
    }

    /**
     * Declares a choice of words.
     *
     * @param name what {@code --set} takes
     * @param description a sentence for the player
     * @param defaultValue its value when it is not set
     * @param values all the words
     * @return the option
     */
    public static Option choice(String name, String description, String defaultValue, List<String> values) {
        return new Option(name, description, Kind.CHOICE, defaultValue)
                .suggesting(values)
                .declared();
    }

    /**
     * Declares a switch.
     *
     * @param name what {@code --set} takes
     * @param description a sentence for the player
     * @param defaultValue its value when it is not set
     * @return the option
     */
    public static Option flag(String name, String description, boolean defaultValue) {
        return new Option(name, description, Kind.FLAG, Boolean.toString(defaultValue))
                .suggesting(List.of("false", "true"))
                .declared();
    }

    /**
     * Declares free text. The mode checks it while it is wired, and refuses it with an {@link OptionException}.
     *
     * @param name what {@code --set} takes
     * @param description a sentence for the player
     * @param defaultValue its value when it is not set
     * @return the option
     */
    public static Option text(String name, String description, String defaultValue) {
        return new Option(name, description, Kind.TEXT, defaultValue).declared();
    }

    /**
     * Gives a number or a text some values for the setup screen to step through, so that nobody has to type.
     *
     * @param suggestions the values, as {@code --set} takes them
     * @return the changed option
     */
    public Option suggesting(List<String> suggestions) {
        Option option = copy();
        option.values = List.copyOf(suggestions);
        return option;
    }

    /**
     * Gives a person at a terminal another value in place of the default. Scripts keep the default, and so the games that they have always
     * played.
     *
     * @param value as {@code --set} takes it
     * @return the changed option
     * @throws IllegalArgumentException if the option cannot have the value
     * @since 1.1
     */
    public Option recommending(String value) {
        Option option = copy();
        option.recommendedValue = value;
        return option.declared();
    }

    /**
     * Has the setup screen offer a choice as a list, such as of levels, with a name and a description for each value.
     *
     * @param byValue the labels; a value that has none is shown as it is
     * @return the changed option
     * @since 1.1
     */
    public Option withLabels(Map<String, ValueLabel> byValue) {
        Option option = copy();
        option.labels = Map.copyOf(byValue);
        return option;
    }

    /**
     * Gives the option a name for players. Without one, screens make words of its name: {@code round-limit} becomes {@code Round limit}.
     *
     * @param words a few words, such as {@code People in the ring}
     * @return the changed option
     * @since 1.2
     */
    public Option withTitle(String words) {
        Option option = copy();
        option.title = Optional.of(words);
        return option;
    }

    /**
     * {@return its name for players, if it has been given one}
     *
     * @since 1.2
     */
    public Optional<String> title() {
        return title;
    }

    /**
     * Has the full screen list some values before the others. Plain mode keeps the order of {@link #values}, since scripts choose by number.
     *
     * @param first the values, in order
     * @return the changed option
     */
    @Internal
    public Option showingFirst(List<String> first) {
        Option option = copy();
        option.shownFirst = List.copyOf(first);
        return option;
    }

    /** {@return the {@link #values} in the order of the full screen} */
    @Internal
    public List<String> shownValues() {
        return Stream.concat(shownFirst.stream().filter(values::contains), values.stream())
                .distinct()
                .toList();
    }

    /**
     * Keeps the option off the setup screen while other options leave it without effect.
     *
     * @param condition when it has an effect
     * @return the changed option
     */
    public Option onlyWhen(Predicate<Options> condition) {
        Option option = copy();
        option.relevant = condition;
        return option;
    }

    /**
     * Says that the mode was released without this option, and that its default is the game as it was. At its default it is then left out of
     * saves and scores, so new scores are ranked with the old. Plain mode lists it last, since scripts choose by number.
     *
     * @return the changed option
     * @since 1.2
     */
    public Option addedLater() {
        Option option = copy();
        option.addedLater = true;
        return option;
    }

    /**
     * {@return whether the mode was released without it}
     *
     * @since 1.2
     */
    @Internal
    public boolean isAddedLater() {
        return addedLater;
    }

    /** {@return what {@code --set} takes} */
    public String name() {
        return name;
    }

    /** {@return a sentence for the player} */
    public String description() {
        return description;
    }

    /** {@return what it holds} */
    public Kind kind() {
        return kind;
    }

    /** {@return its value when it is not set, as {@code --set} takes it} */
    public String defaultValue() {
        return defaultValue;
    }

    /**
     * {@return what a person at a terminal gets when it is not set}
     *
     * @since 1.1
     */
    public String recommendedValue() {
        return recommendedValue;
    }

    /** {@return the least value of a number} */
    public int min() {
        return min;
    }

    /** {@return the greatest value of a number} */
    public int max() {
        return max;
    }

    /** {@return all the values of a choice or a flag, or the suggested ones of a number or a text} */
    public List<String> values() {
        return values;
    }

    /**
     * {@return the labels by value, in no order; empty unless the mode gave some}
     *
     * @since 1.1
     */
    public Map<String, ValueLabel> labels() {
        return labels;
    }

    /**
     * Tells whether the option has an effect.
     *
     * @param options the values of all the mode's options
     * @return whether the setup screen should show it
     */
    public boolean appliesTo(Options options) {
        return relevant.test(options);
    }

    /**
     * Checks a value.
     *
     * @param typed what the player gave
     * @return the value in its one standard spelling
     * @throws OptionException if the option cannot have it
     */
    public String check(String typed) {
        return OptionValidator.checked(this, typed);
    }

    /** A fault in a declaration is the author's, so it must not reach a player as an {@link OptionException}. */
    private Option declared() {
        if (name.isEmpty() || !name.equals(name.strip()) || name.contains("=")) {
            throw new IllegalArgumentException("No --set could reach an option named '" + name + "'.");
        }
        try {
            check(defaultValue);
            check(recommendedValue);
        } catch (OptionException e) {
            throw new IllegalArgumentException("A default does not fit. " + e.getMessage(), e);
        }
        return this;
    }

    private Option copy() {
        Option option = new Option(name, description, kind, defaultValue);
        option.title = title;
        option.addedLater = addedLater;
        option.min = min;
        option.max = max;
        option.values = values;
        option.labels = labels;
        option.shownFirst = shownFirst;
        option.relevant = relevant;
        option.recommendedValue = recommendedValue;
        return option;
    }
}
