package dev.stoa.api.view;

import dev.stoa.api.internal.Shortcut;
import java.util.Objects;

/**
 * A view that the player can open at any time for free, such as an inventory.
 *
 * @param key its shortcut: a letter from {@code a} to {@code z}, or a digit
 * @param title a word or two for the key hints
 * @param body what it shows; it scrolls if it is long
 */
public record Page(char key, String title, View body) {
    /**
     * Refuses a null, and a key that belongs to the front end.
     *
     * @param key its shortcut: a letter from {@code a} to {@code z}, or a digit
     * @param title a word or two for the key hints
     * @param body what it shows; it scrolls if it is long
     */
    public Page {
        Shortcut.check(key);
        Objects.requireNonNull(title, "a page has a null title");
        Objects.requireNonNull(body, "a page has a null body");
    }
}
