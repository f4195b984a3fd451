package dev.stoa.api.view;

import dev.stoa.api.internal.Lazy;
import dev.stoa.api.internal.Shortcut;
import dev.stoa.api.value.Internal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A line of a {@link Menu}: an action, a submenu, or something to look at. Immutable. */
public final class MenuItem {
    private final String label;
    private Optional<String> actionId = Optional.empty();
    private List<MenuItem> children = List.of();
    private Optional<Character> key = Optional.empty();
    private Text note = Text.EMPTY;
    private Optional<View> detail = Optional.empty();
    private Optional<Supplier<Scene>> preview = Optional.empty();
    private Optional<String> disabledReason = Optional.empty();
    private boolean staysOpen;
    private boolean aimed;

    private MenuItem(String label) {
        this.label = Objects.requireNonNull(label, "a menu item has a null label");
    }

    /**
     * Makes an item that takes an action. Whether it is enabled, and whether it asks first, comes from the action.
     *
     * @param label its name, which may be shorter than the action's label
     * @param actionId the id of one of the game's current actions
     * @return the item
     */
    public static MenuItem action(String label, String actionId) {
        MenuItem item = new MenuItem(label);
        item.actionId = Optional.of(actionId);
        return item;
    }

    /**
     * Makes an item that opens a submenu.
     *
     * @param label its name
     * @param children the submenu; if it is empty, say why with {@link #disabled}
     * @return the item
     */
    public static MenuItem submenu(String label, List<MenuItem> children) {
        MenuItem item = new MenuItem(label);
        item.children = List.copyOf(children);
        return item;
    }

    /**
     * Makes an item that only shows something. Choosing it gives the view the whole screen.
     *
     * @param label its name
     * @param detail what it shows
     * @return the item
     */
    public static MenuItem info(String label, View detail) {
        return new MenuItem(label).withDetail(detail);
    }

    /**
     * Gives the item a shortcut, which works while its own menu is open. Without one it has its action's key.
     *
     * @param shortcut a letter from {@code a} to {@code z}, or a digit
     * @return the changed item
     * @throws IllegalArgumentException for any other key
     */
    public MenuItem withKey(char shortcut) {
        MenuItem item = copy();
        item.key = Optional.of(Shortcut.check(shortcut));
        return item;
    }

    /**
     * Adds a few words after the label, such as a price.
     *
     * @param words the note
     * @return the changed item
     */
    public MenuItem withNote(Text words) {
        MenuItem item = copy();
        item.note = Objects.requireNonNull(words, "a menu item has a null note");
        return item;
    }

    /**
     * Adds what is shown beside the menu while the cursor is on this item.
     *
     * @param view about 42 by 5 cells at the most, to fit the smallest screen
     * @return the changed item
     */
    public MenuItem withDetail(View view) {
        MenuItem item = copy();
        item.detail = Optional.of(view);
        return item;
    }

    /**
     * Adds what the full screen shows in the scene's place while the cursor is on this item, such as the board after its move. Words and
     * programs never get it, so give the gist in the note or the detail too.
     *
     * @param scene of which only the title and the bodies are shown; its first board or grid must have the same cells as the game's
     * @return the changed item
     * @since 1.1
     */
    public MenuItem withPreview(Scene scene) {
        Objects.requireNonNull(scene, "a menu item has a null preview");
        return withLazyPreview(() -> scene);
    }

    /**
     * Adds a preview that is made only if it is shown, which may be on any thread and after later turns.
     *
     * @param scene makes it, from data that does not change
     * @return the changed item
     */
    @Internal
    public MenuItem withLazyPreview(Supplier<Scene> scene) {
        MenuItem item = copy();
        item.preview = Optional.of(Lazy.of(scene));
        return item;
    }

    /**
     * Disables a submenu.
     *
     * @param reason why, such as {@code knows no spells}
     * @return the changed item
     */
    public MenuItem disabled(String reason) {
        MenuItem item = copy();
        item.disabledReason = Optional.of(reason);
        return item;
    }

    /** {@return this item, changed so that its submenu stays open after its action, as a shop's does} */
    public MenuItem stayingOpen() {
        MenuItem item = copy();
        item.staysOpen = true;
        return item;
    }

    /**
     * Has the player pick this submenu's items with a cursor on the board or grid, and not from a list. This works even while the arrow keys walk.
     * Each item must name an action that stands on a cell.
     *
     * @return the changed item
     * @since 1.2
     */
    public MenuItem aimed() {
        MenuItem item = copy();
        item.aimed = true;
        return item;
    }

    /**
     * {@return whether its submenu is picked with a cursor}
     *
     * @since 1.2
     */
    public boolean isAimed() {
        return aimed;
    }

    /** {@return its name} */
    public String label() {
        return label;
    }

    /** {@return the id of the action that it takes, if it takes one} */
    public Optional<String> actionId() {
        return actionId;
    }

    /** {@return its submenu, which may be empty} */
    public List<MenuItem> children() {
        return children;
    }

    /** {@return its own shortcut, if it has one} */
    public Optional<Character> key() {
        return key;
    }

    /** {@return the words after the label} */
    public Text note() {
        return note;
    }

    /** {@return what is shown while the cursor is on it, if anything} */
    public Optional<View> detail() {
        return detail;
    }

    /**
     * {@return what is shown in the scene's place while the cursor is on it, if anything}
     *
     * @since 1.1
     */
    public Optional<Scene> preview() {
        return preview.map(Supplier::get);
    }

    /** {@return why it is disabled, apart from any reason that its action has} */
    public Optional<String> disabledReason() {
        return disabledReason;
    }

    /** {@return whether the submenu stays open after the action; if not, the menu goes back to its top} */
    public boolean staysOpen() {
        return staysOpen;
    }

    private MenuItem copy() {
        MenuItem item = new MenuItem(label);
        item.actionId = actionId;
        item.children = children;
        item.key = key;
        item.note = note;
        item.detail = detail;
        item.preview = preview;
        item.disabledReason = disabledReason;
        item.staysOpen = staysOpen;
        item.aimed = aimed;
        return item;
    }

    private List<Object> parts() {
        return List.of(
                label,
                actionId,
                children,
                key,
                note,
                detail,
                preview().map(Scene::body),
                disabledReason,
                staysOpen,
                aimed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MenuItem that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return label.hashCode();
    }
}
