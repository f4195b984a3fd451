package dev.stoa.api.game;

import java.util.Map;
import java.util.Objects;

/**
 * A game that the last screen offers. See {@link Outcome#withNextGames}.
 *
 * @param label up to about 18 characters, such as {@code Next level}
 * @param settings the options in which it differs from the game that has ended, as {@code --set} takes them
 * @since 1.1
 */
public record NextGame(String label, Map<String, String> settings) {
    /**
     * Copies the map.
     *
     * @param label up to about 18 characters, such as {@code Next level}
     * @param settings the options in which it differs from the game that has ended, as {@code --set} takes them
     */
    public NextGame {
        Objects.requireNonNull(label, "a next game has a null label");
        settings = Map.copyOf(settings);
    }
}
