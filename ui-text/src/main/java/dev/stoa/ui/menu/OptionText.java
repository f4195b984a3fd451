package dev.stoa.ui.menu;

import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.ValueLabel;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.text.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Options and their values as players read them. Ids are for the command line. */
public final class OptionText {
    private OptionText() {}

    public static String title(Option option) {
        return option.title().orElseGet(() -> SharedText.inWords(option.name()));
    }

    /** A value by its label, or else in words. */
    public static ValueLabel value(Option option, String value) {
        return option.labels().getOrDefault(value, new ValueLabel(inWords(option, value), ""));
    }

    /** Text that the player has typed, or that has digits, stays as it is. */
    private static String inWords(Option option, String value) {
        if (option.kind() == Option.Kind.FLAG) {
            return Boolean.parseBoolean(value) ? "Yes" : "No";
        }
        boolean declared = option.values().contains(value) || value.equals(option.defaultValue());
        return declared && value.matches("[A-Za-z+_-]+") ? SharedText.inWords(value) : value;
    }

    /** Who takes a seat, such as {@code Person} or {@code Bot mcts, strength 100}. */
    static String player(String player) {
        return player.equals(Seat.HUMAN)
                ? "Person"
                : player.equals(SeatHolder.ANYONE) ? "Anyone" : "Bot " + player.replace(":", ", strength ");
    }

    /** What a field can hold, as a sentence; empty if it holds any text. */
    public static String range(Option field) {
        if (field.kind() == Option.Kind.NUMBER) {
            return field.min() == field.max()
                    ? "Only " + field.min() + " for now."
                    : "From " + NumberText.count(field.min()) + " to " + NumberText.count(field.max()) + ".";
        }
        return field.kind() == Option.Kind.TEXT
                ? ""
                : "One of: "
                        + field.values().stream()
                                .map(value -> value(field, value).name())
                                .collect(Collectors.joining(", "))
                        + ".";
    }

    /** The choices of a game, and its other settings where they are not the default, such as {@code Vanguard, Normal, Tier 2}. */
    static List<String> settings(List<Option> declared, Map<String, String> values) {
        List<String> words = new ArrayList<>();
        values.forEach((name, value) -> {
            Option option = declared.stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElseGet(() -> Option.text(name, "", ""));
            if (option.kind() == Option.Kind.CHOICE) {
                words.add(value(option, value).name());
            } else if (!value.equals(option.defaultValue())) {
                words.add(title(option) + " " + value(option, value).name());
            }
        });
        return words;
    }
}
