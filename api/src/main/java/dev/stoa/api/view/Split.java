package dev.stoa.api.view;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * Views above or beside one another.
 *
 * @param axis how they are arranged
 * @param parts the views, from the top or the left
 * @param weights for each part, its share of the room that is left once the parts of weight 0 have what they need
 */
public record Split(Axis axis, List<View> parts, List<Integer> weights) implements View {
    /** How the parts of a split are arranged. */
    public enum Axis {
        /** One above another. */
        ROWS,
        /** One beside another. */
        COLUMNS
    }

    /**
     * Copies the lists, and checks that each part has a weight of 0 or more.
     *
     * @param axis how they are arranged
     * @param parts the views, from the top or the left
     * @param weights for each part, its share of the room that is left once the parts of weight 0 have what they need
     */
    public Split {
        Objects.requireNonNull(axis, "a split has a null axis");
        parts = List.copyOf(parts);
        weights = List.copyOf(weights);
        if (weights.size() != parts.size() || weights.stream().anyMatch(weight -> weight < 0)) {
            throw new IllegalArgumentException(
                    "A split of " + parts.size() + " parts needs as many weights of 0 or more, not " + weights + ".");
        }
    }

    /**
     * Stacks views, each as tall as it needs.
     *
     * @param parts the views, from the top
     * @return the split
     */
    public static Split rows(List<? extends View> parts) {
        return new Split(Axis.ROWS, List.copyOf(parts), Collections.nCopies(parts.size(), 0));
    }

    /**
     * Stacks views, each as tall as it needs.
     *
     * @param parts the views, from the top
     * @return the split
     */
    public static Split rows(View... parts) {
        return rows(List.of(parts));
    }

    /**
     * Sets views side by side, equally wide.
     *
     * @param parts the views, from the left
     * @return the split
     */
    public static Split columns(View... parts) {
        return new Split(Axis.COLUMNS, List.of(parts), Collections.nCopies(parts.length, 1));
    }

    /**
     * Shares the room in another way.
     *
     * @param shares a weight for each part; 0 for as much as it needs
     * @return the changed split
     */
    public Split weighted(int... shares) {
        return new Split(axis, parts, Arrays.stream(shares).boxed().toList());
    }

    @Override
    public Kind kind() {
        return Kind.SPLIT;
    }
}
