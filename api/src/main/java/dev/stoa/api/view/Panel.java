package dev.stoa.api.view;

import java.util.Objects;

/**
 * A view under a heading.
 *
 * @param title the heading
 * @param body what stands under it
 */
public record Panel(String title, View body) implements View {
    /**
     * Refuses a null.
     *
     * @param title the heading
     * @param body what stands under it
     */
    public Panel {
        Objects.requireNonNull(title, "a panel has a null title");
        Objects.requireNonNull(body, "a panel has a null body");
    }

    @Override
    public Kind kind() {
        return Kind.PANEL;
    }
}
