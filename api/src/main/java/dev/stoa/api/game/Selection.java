package dev.stoa.api.game;

import dev.stoa.api.text.Spelling;
import dev.stoa.api.value.Internal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What an action has the player choose from. See {@link Action#choosing}.
 *
 * @param from the things that can be chosen, and those that are disabled
 * @param least the fewest to choose
 * @param most the most to choose
 * @since 1.2
 */
public record Selection(List<Action> from, int least, int most) {
    /**
     * Copies the list, and checks that a selection can be made and written down.
     *
     * @param from the things that can be chosen, and those that are disabled
     * @param least the fewest to choose
     * @param most the most to choose
     */
    public Selection {
        from = List.copyOf(from);
        if (least < 0 || most < Math.max(1, least)) {
            throw new IllegalArgumentException("A selection cannot have from " + least + " to " + most + " things.");
        }
        Set<String> ids = new HashSet<>();
        for (Action thing : from) {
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

    /** {@return the ids of the things that are enabled, in order} */
    public List<String> ids() {
        return from.stream().filter(Action::enabled).map(Action::id).toList();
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
            Action thing = from.stream()
                    .filter(offered -> offered.id().equals(id))
                    .findFirst()
                    .orElseThrow(() ->
                            new RefusedException("There is no '" + id + "' to choose" + Spelling.hint(id, ids())));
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
        return ids().stream().filter(asked::contains).toList();
    }
}
