package dev.stoa.api.view;

import java.util.Objects;

/**
 * A bar on one line, such as {@code HP ████████░░ 322/400 chilled}.
 *
 * @param label what is measured
 * @param value how much there is
 * @param max how much fills the bar
 * @param style what the bar means
 * @param note what follows the figures
 */
public record Meter(String label, long value, long max, Style style, Text note) implements View {
    /**
     * Refuses a null.
     *
     * @param label what is measured
     * @param value how much there is
     * @param max how much fills the bar
     * @param style what the bar means
     * @param note what follows the figures
     */
    public Meter {
        Objects.requireNonNull(label, "a meter has a null label");
        Objects.requireNonNull(style, "a meter has a null style");
        Objects.requireNonNull(note, "a meter has a null note");
    }

    /**
     * Makes a meter with no note.
     *
     * @param label what is measured
     * @param value how much there is
     * @param max how much fills the bar
     * @param style what the bar means
     */
    public Meter(String label, long value, long max, Style style) {
        this(label, value, max, style, Text.EMPTY);
    }

    @Override
    public Kind kind() {
        return Kind.METER;
    }
}
