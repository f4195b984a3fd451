package dev.stoa.api.game;

import dev.stoa.api.text.Spelling;
import dev.stoa.api.value.Internal;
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
    private List<Arrow> diagonal = List.of();
    private List<String> cards = List.of();
    private Optional<Selection> selection = Optional.empty();
    private List<String> chosen = List.of();
    private boolean peopleOnly;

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
     * @param id the id that was asked for, or {@code ID:TEXT} for an action that takes text, or {@code ID:A,B,C} for one that
     *     takes a selection
     * @return the action, with its {@link #typedText} or what was {@link #chosen}
     * @throws RefusedException if there is no such action, it is disabled, its text is blank, too long or not one line, or
     *     its selection is not one that it offers
     */
    public static Action require(List<Action> actions, String id) {
        for (Action action : actions) {
            if (action.id.equals(id) || action.takes(id)) {
                if (action.disabledReason.isPresent()) {
                    throw new RefusedException(action.label + ": " + action.disabledReason.get());
                }
                return action.hasArgument() ? action.withArgumentOf(id) : action;
            }
        }
        List<String> known =
                actions.stream().filter(Action::enabled).map(Action::id).toList();
        throw new RefusedException("There is no action '" + id + "' now" + Spelling.hint(id, known));
    }

    private boolean hasArgument() {
        return input.isPresent() || selection.isPresent();
    }

    /**
     * {@return whether a line is this action's id with a text or a selection, valid or not}
     *
     * @param line such as {@code guess:crane}
     * @since 1.2
     */
    @Internal
    public boolean takes(String line) {
        return hasArgument() && line.startsWith(idWith(""));
    }

    private Action withArgumentOf(String asked) {
        if (asked.equals(id)) {
            throw new RefusedException("The action '" + id + "' takes "
                    + (input.isPresent()
                            ? "text; give it as " + idWith("TEXT")
                            : "a selection; give it as " + idWith("A,B,C"))
                    + ".");
        }
        String argument = asked.substring(id.length() + 1);
        Action action = copy();
        action.text = input.map(field -> field.checked(argument)).orElse("");
        action.chosen = selection.map(offered -> offered.checked(argument)).orElse(List.of());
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
     * Makes the action a diagonal step. It is taken with the corners of the keypad, with {@code y u b n}, or from the menu.
     *
     * @param vertical {@code UP} or {@code DOWN}
     * @param horizontal {@code LEFT} or {@code RIGHT}
     * @return the changed action
     * @since 1.2
     */
    public Action withDiagonal(Arrow vertical, Arrow horizontal) {
        if ((vertical != Arrow.UP && vertical != Arrow.DOWN)
                || (horizontal != Arrow.LEFT && horizontal != Arrow.RIGHT)) {
            throw new IllegalArgumentException("The diagonal of '" + id
                    + "' must be UP or DOWN and then LEFT or RIGHT, not " + vertical + " and " + horizontal + ".");
        }
        Action action = copy();
        action.diagonal = List.of(vertical, horizontal);
        return action;
    }

    /**
     * Keeps the action from bots, as resigning should be. Some other action must be enabled for them.
     *
     * @return the changed action
     * @since 1.2
     */
    public Action forPeopleOnly() {
        Action action = copy();
        action.peopleOnly = true;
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
     * there, and needs no menu item for it. If every such action has one, the menu leads and the cursor shows the cell of the chosen item. While any action has an arrow, only a click picks, unless the
     * action is in a {@linkplain dev.stoa.api.view.MenuItem#aimed submenu that is aimed}.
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
     * Stands the action on a card of the scene. The player picks the card, and needs no menu item for it. If the action is also {@link #at}
     * a cell, the card is picked first and the cell second.
     *
     * @param card the id of a {@link dev.stoa.api.view.Card}
     * @return the changed action
     * @since 1.2
     */
    public Action on(String card) {
        Action action = copy();
        action.cards = List.of(card);
        return action;
    }

    /**
     * Has the action go from one card to another, such as onto a pile. The player picks both.
     *
     * @param card the id of the card that is picked first
     * @param target the id of the card that is picked second
     * @return the changed action
     * @since 1.2
     */
    public Action moving(String card, String target) {
        Action action = copy();
        action.cards = List.of(card, target);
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
        action.selection = Optional.empty();
        return action;
    }

    /**
     * Has the player choose several things as one turn, in place of any text. {@link Game#apply} then gets {@code ID:A,B,C}, and reads the
     * ids with {@link #chosen} from what {@link #require} gives. The game must take any such selection, since bots pick at random.
     *
     * @param from the things, each as an action with an id that has no comma or space, and a label. One that stands {@link #on(String) on} a card or
     *     {@link #at} a cell is marked there, and any other in a list. One that is {@link #disabled} says why
     * @param least the fewest to choose, which may be 0
     * @param most the most to choose
     * @return the changed action
     * @since 1.2
     */
    public Action choosing(List<Action> from, int least, int most) {
        Action action = copy();
        action.selection = Optional.of(new Selection(from, least, most));
        action.input = Optional.empty();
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

    /**
     * {@return what {@link Game#apply} takes for this action with a selection}
     *
     * @param ids what is chosen
     * @since 1.2
     */
    public String idWith(List<String> ids) {
        return idWith(String.join(",", ids));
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

    /**
     * {@return the vertical and the horizontal arrow of a diagonal step; else an empty list}
     *
     * @since 1.2
     */
    @Internal
    public List<Arrow> diagonal() {
        return diagonal;
    }

    /**
     * {@return the ids of the cards that it stands on, in the order in which they are picked}
     *
     * @since 1.2
     */
    public List<String> cards() {
        return cards;
    }

    /**
     * {@return what it has the player choose from, if anything}
     *
     * @since 1.2
     */
    public Optional<Selection> selection() {
        return selection;
    }

    /**
     * {@return the ids that were chosen, in the order in which they were offered, in an action that {@link #require} gave; else an empty list}
     *
     * @since 1.2
     */
    public List<String> chosen() {
        return chosen;
    }

    /**
     * {@return whether a bot may take it: it is enabled, and not {@link #forPeopleOnly}}
     *
     * @since 1.2
     */
    public boolean openToBots() {
        return enabled() && !peopleOnly;
    }

    /**
     * {@return whether it is kept from bots}
     *
     * @since 1.2
     */
    @Internal
    public boolean peopleOnly() {
        return peopleOnly;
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
        action.diagonal = diagonal;
        action.cards = cards;
        action.selection = selection;
        action.chosen = chosen;
        action.peopleOnly = peopleOnly;
        return action;
    }

    private List<Object> parts() {
        return List.of(
                id,
                label,
                key,
                arrow,
                disabledReason,
                question,
                origin,
                cell,
                input,
                text,
                diagonal,
                cards,
                selection,
                chosen,
                peopleOnly);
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
