package dev.stoa.api.game;

import java.util.Objects;

/**
 * A bot's advice to a person.
 *
 * @param actionId what {@link Bot#choose} would give
 * @param note a sentence that is shown after the move, such as that no move wins any more; or an empty string
 * @since 1.1
 */
public record Hint(String actionId, String note) {
    /**
     * Refuses a null.
     *
     * @param actionId what {@link Bot#choose} would give
     * @param note a sentence that is shown after the move, or an empty string
     */
    public Hint {
        Objects.requireNonNull(actionId, "a hint has a null action");
        Objects.requireNonNull(note, "a hint has a null note");
    }
}
