package dev.stoa.api.option;

import java.util.Objects;

/**
 * How the setup screen presents one value of a choice. See {@link Option#withLabels}.
 *
 * @param name what stands in the list
 * @param description a sentence or two for the player
 * @since 1.1
 */
public record ValueLabel(String name, String description) {
    /**
     * Refuses a null.
     *
     * @param name what stands in the list
     * @param description a sentence or two for the player
     */
    public ValueLabel {
        Objects.requireNonNull(name, "a label has a null name");
        Objects.requireNonNull(description, "a label has a null description");
    }
}
