package dev.stoa.api.view;

import java.util.List;
import java.util.Objects;

/**
 * A tree of choices whose leaves name actions. Browsing it is not a turn: the cursor and the open submenu live in the
 * front end.
 *
 * @param title whose choice it is, or what it is about; the cursor keeps its place while the title stays the same
 * @param items the choices
 */
public record Menu(String title, List<MenuItem> items) {
    /**
     * Copies the list.
     *
     * @param title whose choice it is, or what it is about; the cursor keeps its place while the title stays the same
     * @param items the choices
     */
    public Menu {
        Objects.requireNonNull(title, "a menu has a null title");
        items = List.copyOf(items);
    }
}
