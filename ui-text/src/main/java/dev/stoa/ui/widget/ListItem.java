package dev.stoa.ui.widget;

import dev.stoa.api.view.Text;

/**
 * A row of a list.
 *
 * @param key its shortcut, or a space
 * @param note what follows the label, in a column of its own
 * @param caption a second line, or nothing
 */
public record ListItem(char key, String label, Text note, boolean enabled, String caption) {
    public static final char NO_KEY = ' ';

    public ListItem(char key, String label) {
        this(key, label, Text.EMPTY, true, "");
    }

    public ListItem(String label, Text note) {
        this(NO_KEY, label, note, true, "");
    }

    int height() {
        return caption.isEmpty() ? 1 : 2;
    }
}
