package dev.stoa.api.game;

import dev.stoa.api.text.Spelling;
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
     * @param id the id that was asked for
     * @return the action
     * @throws RefusedException if there is no such action or it is disabled
     */
    public static Action require(List<Action> actions, String id) {
        for (Action action : actions) {
            if (action.id.equals(id)) {
                if (action.disabledReason.isPresent()) {
                    throw new RefusedException(action.label + ": " + action.disabledReason.get());
                }
                return action;
            }
        }
        List<String> known =
                actions.stream().filter(Action::enabled).map(Action::id).toList();
        throw new RefusedException("There is no action '" + id + "' now" + Spelling.hint(id, known));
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

    private Action copy() {
        Action action = new Action(id, label);
        action.key = key;
        action.arrow = arrow;
        action.disabledReason = disabledReason;
        action.question = question;
        return action;
    }

    private List<Object> parts() {
        return List.of(id, label, key, arrow, disabledReason, question);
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
