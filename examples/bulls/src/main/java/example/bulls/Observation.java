package example.bulls;

import java.util.List;
import java.util.Optional;

/**
 * What one seat knows.
 *
 * @param code its own code, once that is hidden
 * @param mine its guesses at the other's code
 * @param theirs the other's guesses at its code
 */
public record Observation(Optional<String> code, List<Guess> mine, List<Guess> theirs) {
    /** A guess, with the digits that are right and in place, and those that are right and elsewhere. */
    public record Guess(String digits, int bulls, int cows) {}
}
