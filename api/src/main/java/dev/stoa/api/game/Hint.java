package dev.stoa.api.game;

import java.util.Objects;

/**
 * A bot's advice to a person.
 *
 * @param actionId what {@link Bot#choose} would give
 * @param text what the player reads in place of the action's label, such as the move with its reason; or an empty string
 * @since 1.1
 */
public record Hint(String actionId, String text) {
    /**
     * Refuses a null.
     *
     * @param actionId what {@link Bot#choose} would give
     * @param text what the player reads in place of the action's label, or an empty string
     */
    public Hint {
        Objects.requireNonNull(actionId, "a hint has a null action");
        Objects.requireNonNull(text, "a hint has a null text");
    }
}
