package dev.stoa.api.game;

import dev.stoa.api.text.Spelling;
import dev.stoa.api.value.Internal;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an action has the player choose from. See {@link Action#choosing}.
 *
 * @since 1.2
 */
public final class Selection {
    private final List<Action> items;
    private final int least;
    private final int most;

    /** Checks that a selection can be made and written down. */
    Selection(List<Action> items, int least, int most) {
        this.items = List.copyOf(items);
        this.least = least;
        this.most = most;
        if (least < 0 || most < Math.max(1, least)) {
            throw new IllegalArgumentException("A selection cannot have from " + least + " to " + most + " things.");
        }
        Set<String> ids = new HashSet<>();
        for (Action thing : items) {
            String id = thing.id();
            if (id.isEmpty()
                    || id.chars().anyMatch(unit -> unit == ',' || Character.isWhitespace(unit))
                    || !ids.add(id)) {
                throw new IllegalArgumentException(
                        "Each thing to choose needs an id of its own with no comma or space, which '" + id
                                + "' is not.");
            }
        }
    }

    /** {@return the things that can be chosen, and those that are disabled} */
    public List<Action> items() {
        return items;
    }

    /** {@return the fewest to choose} */
    public int least() {
        return least;
    }

    /** {@return the most to choose} */
    public int most() {
        return most;
    }

    /** {@return the ids of the things that are enabled, in order} */
    public List<String> enabledIds() {
        return items.stream().filter(Action::enabled).map(Action::id).toList();
    }

    /** {@return how many to choose, such as {@code 3}, {@code up to 5} or {@code 1 to 2}} */
    @Internal
    public String howMany() {
        return (least == most ? "" : least == 0 ? "up to " : least + " to ") + most;
    }

    /** Reads {@code A,B,C}, and gives the ids in the order in which they are offered. */
    List<String> checked(String line) {
        Set<String> asked = new HashSet<>();
        for (String part : line.isBlank() ? new String[0] : line.split(",", -1)) {
            String id = part.strip();
            Action thing = items.stream()
                    .filter(offered -> offered.id().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new RefusedException(
                            "There is no '" + id + "' to choose" + Spelling.hint(id, enabledIds())));
            if (!thing.enabled()) {
                throw new RefusedException(
                        thing.label() + ": " + thing.disabledReason().orElseThrow());
            }
            if (!asked.add(id)) {
                throw new RefusedException("'" + id + "' is chosen twice.");
            }
        }
        if (asked.size() < least || asked.size() > most) {
            throw new RefusedException("Choose " + howMany() + ", not " + asked.size() + ".");
        }
        return enabledIds().stream().filter(asked::contains).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selection that && items.equals(that.items) && least == that.least && most == that.most;
    }

    @Override
    public int hashCode() {
        return Objects.hash(items, least, most);
    }
}
