package dev.stoa.api.view;

import java.util.List;

/**
 * One thing drawn in several sizes. A front end shows the first that fits its room whole, or else the last. This is how
 * a game uses a large terminal without knowing its size.
 *
 * @param choices at least one view, from the richest to the smallest
 */
public record FirstFit(List<View> choices) implements View {
    /**
     * Copies the list, and checks that it is not empty.
     *
     * @param choices at least one view, from the richest to the smallest
     */
    public FirstFit {
        choices = List.copyOf(choices);
        if (choices.isEmpty()) {
            throw new IllegalArgumentException("A FirstFit needs at least one view.");
        }
    }

    @Override
    public Kind kind() {
        return Kind.FIRST_FIT;
    }
}
