package dev.stoa.api.game;

import dev.stoa.api.text.Spelling;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Grid;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that the player can do, or could do if it were not disabled. Immutable. */
public final class Action {
    private final String id;
    private final String label;
    private Optional<Character> key = Optional.empty();
    private Optional<Arrow> arrow = Optional.empty();
    private Optional<String> disabledReason = Optional.empty();
    private Optional<String> question = Optional.empty();
    private Optional<Cell> origin = Optional.empty();
    private Optional<Cell> cell = Optional.empty();
    private Optional<TextInput> input = Optional.empty();
    private String text = "";

    private Action(String id, String label) {
        this.id = Objects.requireNonNull(id, "an action has a null id");
        this.label = Objects.requireNonNull(label, "an action has a null label");
    }

    /**
     * Makes an enabled action.
     *
     * @param id readable and stable, such as {@code move:north}; recordings and scripts depend on it
     * @param label what the player reads; it should make sense outside any menu
     * @return the action
     */
    public static Action of(String id, String label) {
        return new Action(id, label);
    }

    /**
     * Finds an enabled action. Call it first in {@link Game#apply}.
     *
     * @param actions what the game offers now
     * @param id the id that was asked for, or {@code ID:TEXT} for an action that takes text
     * @return the action, with the {@link #typedText} if it takes any
     * @throws RefusedException if there is no such action, it is disabled, or its text is blank, too long or not one line
     */
    public static Action require(List<Action> actions, String id) {
        for (Action action : actions) {
            if (action.id.equals(id) || (action.input.isPresent() && id.startsWith(action.idWith("")))) {
                if (action.disabledReason.isPresent()) {
                    throw new RefusedException(action.label + ": " + action.disabledReason.get());
                }
                return action.input.isEmpty() ? action : action.withTextOf(id);
            }
        }
        List<String> known =
                actions.stream().filter(Action::enabled).map(Action::id).toList();
        throw new RefusedException("There is no action '" + id + "' now" + Spelling.hint(id, known));
    }

    private Action withTextOf(String asked) {
        if (asked.equals(id)) {
            throw new RefusedException("The action '" + id + "' takes text; give it as " + idWith("TEXT") + ".");
        }
        Action action = copy();
        action.text = input.orElseThrow().checked(asked.substring(id.length() + 1));
        return action;
    }

    /**
     * Asks for a shortcut.
     *
     * @param shortcut a letter from {@code a} to {@code z}, or a digit; other keys belong to the front end
     * @return the changed action
     * @throws IllegalArgumentException for any other key
     */
    public Action withKey(char shortcut) {
        if ((shortcut < 'a' || shortcut > 'z') && (shortcut < '0' || shortcut > '9')) {
            throw new IllegalArgumentException(
                    "The shortcut of '" + id + "' must be from a to z or from 0 to 9, not '" + shortcut + "'.");
        }
        Action action = copy();
        action.key = Optional.of(shortcut);
        return action;
    }

    /**
     * Asks for an arrow key. While any action has one, the arrows move and Enter opens the menu.
     *
     * @param direction the key
     * @return the changed action
     */
    public Action withArrow(Arrow direction) {
        Action action = copy();
        action.arrow = Optional.of(direction);
        return action;
    }

    /**
     * Disables the action.
     *
     * @param reason why, such as {@code needs 40 more magic}
     * @return the changed action
     */
    public Action disabled(String reason) {
        Action action = copy();
        action.disabledReason = Optional.of(reason);
        return action;
    }

    /**
     * Has the front end ask first, for what cannot be undone. Bots and scripts are not asked.
     *
     * @param yesOrNo the question
     * @return the changed action
     */
    public Action asking(String yesOrNo) {
        Action action = copy();
        action.question = Optional.of(yesOrNo);
        return action;
    }

    /**
     * Stands the action on a cell of the scene's {@link Board}, or else of its first {@link Grid}. The player picks it
     * there, and needs no menu item for it. If every such action has one, the menu leads and the cursor shows the cell of the chosen item. While any action has an arrow there is no cursor, and only a click picks.
     *
     * @param place the cell
     * @return the changed action
     * @since 1.1
     */
    public Action at(Cell place) {
        Action action = copy();
        action.cell = Optional.of(place);
        return action;
    }

    /**
     * Has the action go from one cell to another. The player picks both, as with {@link #at}.
     *
     * @param from the cell that is picked first
     * @param to the cell that is picked second
     * @return the changed action
     * @since 1.1
     */
    public Action moving(Cell from, Cell to) {
        Action action = at(to);
        action.origin = Optional.of(from);
        return action;
    }

    /**
     * Has the player type a line. {@link Game#apply} then gets {@code ID:TEXT}, reads the text from {@link #require}, and
     * may refuse it with a {@link RefusedException}, which is shown under the field.
     *
     * @param prompt what the player is asked
     * @param maxLength the most characters, from 1 to 500
     * @param samples at least one text that the game would take now, for bots and the contract; a list from {@code
     *     List.copyOf} is not copied again, so it may be long
     * @return the changed action
     * @since 1.1
     */
    public Action typing(String prompt, int maxLength, List<String> samples) {
        Action action = copy();
        action.input = Optional.of(new TextInput(prompt, maxLength, samples));
        return action;
    }

    /**
     * {@return what {@link Game#apply} takes for this action with a text}
     *
     * @param typed the text
     * @since 1.1
     */
    public String idWith(String typed) {
        return id + ":" + typed;
    }

    /** {@return the id that {@link Game#apply} takes} */
    public String id() {
        return id;
    }

    /** {@return what the player reads} */
    public String label() {
        return label;
    }

    /** {@return the shortcut that it asks for, if any} */
    public Optional<Character> key() {
        return key;
    }

    /** {@return the arrow key that it asks for, if any} */
    public Optional<Arrow> arrow() {
        return arrow;
    }

    /** {@return whether it can be taken} */
    public boolean enabled() {
        return disabledReason.isEmpty();
    }

    /** {@return why it cannot be taken, if it cannot} */
    public Optional<String> disabledReason() {
        return disabledReason;
    }

    /** {@return what to ask before it is taken, if anything} */
    public Optional<String> question() {
        return question;
    }

    /**
     * {@return the cell that it stands on or goes to, if any}
     *
     * @since 1.1
     */
    public Optional<Cell> cell() {
        return cell;
    }

    /**
     * {@return the cell that it goes from, if any}
     *
     * @since 1.1
     */
    public Optional<Cell> origin() {
        return origin;
    }

    /**
     * {@return the text that it takes, if it takes any}
     *
     * @since 1.1
     */
    public Optional<TextInput> input() {
        return input;
    }

    /**
     * {@return what was typed, in an action that {@link #require} gave; else an empty string}
     *
     * @since 1.1
     */
    public String typedText() {
        return text;
    }

    private Action copy() {
        Action action = new Action(id, label);
        action.key = key;
        action.arrow = arrow;
        action.disabledReason = disabledReason;
        action.question = question;
        action.origin = origin;
        action.cell = cell;
        action.input = input;
        action.text = text;
        return action;
    }

    private List<Object> parts() {
        return List.of(id, label, key, arrow, disabledReason, question, origin, cell, input, text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Action that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id + disabledReason.map(reason -> " (" + reason + ")").orElse("");
    }
}
