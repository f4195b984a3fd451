package dev.stoa.api.host;

import dev.stoa.api.view.Style;
import java.util.Optional;

/**
 * A line of a game's log.
 *
 * @param text what happened
 * @param style what it means for the player
 * @param seat (since 1.1) the one seat that may read it, if it is not for all
 */
public record Message(String text, Style style, Optional<Integer> seat) {
    /**
     * Makes a message for all seats.
     *
     * @param text what happened
     * @param style what it means for the player
     */
    public Message(String text, Style style) {
        this(text, style, Optional.empty());
    }
}
