package dev.stoa.ui.controller;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import dev.stoa.ui.text.NumberText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A new game while the player sets it up: a field for each option that has an effect, and one for the seed. */
public final class NewGameForm {
    private static final String RANDOM = "random";

    private final String modeId;
    private final List<Option> declared;
    private final Option seedField = Option.text(
            "seed", "The same seed and the same choices give the same game. Any whole number, or random.", RANDOM);
    private Options options;
    private OptionalLong seed = OptionalLong.empty();

    public NewGameForm(String modeId, List<Option> declared) {
        this.modeId = modeId;
        this.declared = declared;
        this.options = Options.defaults(declared);
    }

    public List<Option> fields() {
        List<Option> fields = new ArrayList<>(relevant());
        fields.add(seedField);
        return fields;
    }

    public String value(Option field) {
        if (field.equals(seedField)) {
            return seed.isPresent() ? Long.toString(seed.getAsLong()) : RANDOM;
        }
        return options.text(field.name());
    }

    /**
     * Sets a field; a blank puts its default back.
     *
     * @throws OptionException if the field cannot have the value
     */
    public void set(Option field, String typed) {
        String value = typed.isBlank() ? field.defaultValue() : typed.strip();
        if (field.equals(seedField)) {
            seed = parseSeed(value);
        } else {
            options = options.with(field.name(), value);
        }
    }

    public boolean mayBeginWith(Option field, char first) {
        if (field.equals(seedField)) {
            return !Character.isLetter(first) || Character.toLowerCase(first) == RANDOM.charAt(0);
        }
        return field.kind() == Option.Kind.TEXT || !Character.isLetter(first);
    }

    /** Moves a field to its next value, or with -1 to the one before. */
    public void step(Option field, int direction) {
        List<String> values = field.values();
        if (field.equals(seedField)) {
            long next = seed.orElse(0) + direction;
            seed = next == 0 ? OptionalLong.empty() : OptionalLong.of(next);
        } else if (field.kind() == Option.Kind.NUMBER) {
            set(field, Long.toString(nextNumber(field, direction)));
        } else if (!values.isEmpty()) {
            int at = values.indexOf(value(field));
            set(field, values.get(Math.floorMod(at < 0 ? Math.min(0, direction) : at + direction, values.size())));
        }
    }

    /** What a field can hold, as a sentence; empty if it holds any text. */
    public static String range(Option field) {
        if (field.kind() == Option.Kind.NUMBER) {
            return "From " + NumberText.count(field.min()) + " to " + NumberText.count(field.max()) + ".";
        }
        return field.kind() == Option.Kind.TEXT ? "" : "One of: " + String.join(", ", field.values()) + ".";
    }

    /** The game as it stands, with only those settings that differ from their defaults. */
    public NewGame game() {
        Map<String, String> settings = new LinkedHashMap<>();
        for (Option option : relevant()) {
            if (!value(option).equals(option.check(option.defaultValue()))) {
                settings.put(option.name(), value(option));
            }
        }
        return new NewGame(modeId, settings, seed);
    }

    private List<Option> relevant() {
        return declared.stream().filter(this::applies).toList();
    }

    /** The condition is a mode's code. If it throws, the option is shown. */
    private boolean applies(Option option) {
        try {
            return option.appliesTo(options);
        } catch (RuntimeException faulty) {
            return true;
        }
    }

    private long nextNumber(Option field, int direction) {
        long now = options.number(field.name());
        if (field.values().isEmpty()) {
            return Math.max(field.min(), Math.min(field.max(), now + direction));
        }
        return Stream.concat(field.values().stream(), Stream.of(field.defaultValue()))
                .map(value -> Long.valueOf(field.check(value)))
                .filter(value -> (value - now) * direction > 0)
                .min(Comparator.comparing(value -> Math.abs(value - now)))
                .orElse(now);
    }

    private static OptionalLong parseSeed(String value) {
        try {
            return value.equalsIgnoreCase(RANDOM) ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(value));
        } catch (NumberFormatException e) {
            throw new OptionException(
                    "The seed must be a whole number that fits in 64 bits, or 'random', not '" + value + "'.");
        }
    }
}
