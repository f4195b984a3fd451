package dev.stoa.zombie.outbreak;

import dev.stoa.api.value.Range;
import java.util.List;
import java.util.Optional;

/**
 * The win that set par, and how far the player has kept to it.
 *
 * @param actions all of it; none if the solver finds no win
 * @param kept how many of them were played, from the first
 */
record Plan(List<String> actions, @Range(min = 0) int kept) {
    Optional<Integer> par() {
        return Optional.of(actions.size()).filter(rounds -> rounds > 0);
    }

    /** Takes the action that was played after so many rounds. */
    Plan after(int rounds, String actionId) {
        return rest(rounds).indexOf(actionId) == 0 ? new Plan(actions, kept + 1) : this;
    }

    /** What is left of it after so many rounds; nothing once the player has left it. */
    List<String> rest(int rounds) {
        return kept == rounds ? actions.stream().skip(kept).toList() : List.of();
    }
}
