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
 * @param id (since 1.1) what it is known by from scene to scene, or an empty string; see {@link #tracked}
 */
public record Meter(String label, long value, long max, Style style, Text note, String id) implements View {
    /**
     * Refuses a null.
     *
     * @param label what is measured
     * @param value how much there is
     * @param max how much fills the bar
     * @param style what the bar means
     * @param note what follows the figures
     * @param id what it is known by from scene to scene, or an empty string
     */
    public Meter {
        Objects.requireNonNull(label, "a meter has a null label");
        Objects.requireNonNull(style, "a meter has a null style");
        Objects.requireNonNull(note, "a meter has a null note");
        Objects.requireNonNull(id, "a meter has a null id");
    }

    /**
     * Makes a meter with a note.
     *
     * @param label what is measured
     * @param value how much there is
     * @param max how much fills the bar
     * @param style what the bar means
     * @param note what follows the figures
     */
    public Meter(String label, long value, long max, Style style, Text note) {
        this(label, value, max, style, note, "");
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

    /**
     * Has the full screen show beside the bar what it has gained or lost since the scene before.
     *
     * @param name the same in both scenes, and another for each thing that is measured
     * @return the changed meter
     * @since 1.1
     */
    public Meter tracked(String name) {
        return new Meter(label, value, max, style, note, name);
    }

    @Override
    public Kind kind() {
        return Kind.METER;
    }
}
