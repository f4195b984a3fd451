package dev.stoa.ui.menu;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.widget.ListItem;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** A row of a {@link MenuModel}. */
public sealed interface MenuEntry {
    /** Its row in the full screen's list. */
    ListItem row();

    /** The whole entry as one line of words, for plain mode. */
    String line();

    /** What full screen shows under the list while the cursor is on the entry. */
    Detail detail();

    /** Some text with a heading, which may be empty. */
    record Detail(String heading, Text text) {}

    /** Something that can be done with an item. Its key is a shortcut while the cursor is on that item. */
    record Command(String verb, char key, Consumer<MenuPresenter> effect) {
        Command(String verb, Consumer<MenuPresenter> effect) {
            this(verb, ListItem.NO_KEY, effect);
        }
    }

    /** A thing with commands, of which Enter gives the first. */
    record Item(ListItem row, String line, Detail detail, List<Command> commands) implements MenuEntry {}

    /**
     * A setting, which has one of some values.
     *
     * @param confirmation what plain mode says once the setting has been changed to this value; it may be empty
     * @param change is given the index of the new value
     */
    record Setting(
            String label,
            List<String> values,
            int current,
            String line,
            String confirmation,
            Detail detail,
            ObjIntConsumer<MenuPresenter> change)
            implements MenuEntry {
        @Override
        public ListItem row() {
            return ListItem.stepping(label, Text.of(values.get(current), Style.INFO));
        }
    }
}
