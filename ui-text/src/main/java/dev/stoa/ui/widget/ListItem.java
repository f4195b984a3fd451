package dev.stoa.ui.widget;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;

/**
 * A row of a list.
 *
 * @param key its shortcut, or a space
 * @param note what follows the label, in a column of its own
 * @param caption a second line, or nothing
 * @param steps whether the note is a value that the left and right arrows change
 */
public record ListItem(char key, String label, Text note, boolean enabled, String caption, boolean steps) {
    public static final char NO_KEY = ' ';

    public ListItem(char key, String label, Text note, boolean enabled, String caption) {
        this(key, label, note, enabled, caption, false);
    }

    public ListItem(char key, String label) {
        this(key, label, Text.EMPTY, true, "");
    }

    public ListItem(String label, Text note) {
        this(NO_KEY, label, note, true, "");
    }

    public static ListItem stepping(String label, Text value) {
        return new ListItem(NO_KEY, label, value, true, "", true);
    }

    Key.Type confirmKey() {
        return steps ? Key.Type.RIGHT : Key.Type.ENTER;
    }

    StyledLine labelLine(boolean pointed) {
        return StyledLine.of(label, !enabled ? Style.MUTED : pointed ? Style.STRONG : Style.PLAIN);
    }

    StyledLine noteLine(boolean pointed) {
        if (steps) {
            return StyledLine.of(
                    pointed
                            ? Text.of("◂ ").then(note).then(" ▸")
                            : Text.of("  ").then(note));
        }
        return enabled ? StyledLine.of(note) : StyledLine.of(note).in(Style.MUTED);
    }

    int height() {
        return caption.isEmpty() ? 1 : 2;
    }
}
