package dev.stoa.api.game;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a game ended. Immutable. */
public final class Outcome {
    private final String result;
    private final String headline;

    private Outcome(String result, String headline) {
        this.result = Objects.requireNonNull(result);
        this.headline = Objects.requireNonNull(headline);
    }

    /**
     * Makes an outcome.
     *
     * @param result one of a few stable words, such as {@code victory}, by which simulations count games; the host
     *     keeps {@code unfinished} for games that it cuts short, and {@code (failed)} for games that throw
     * @param headline a short sentence for the last screen
     * @return the outcome
     */
    public static Outcome of(String result, String headline) {
        return new Outcome(result, headline);
    }

    /** {@return the word by which simulations count games} */
    public String result() {
        return result;
    }

    /** {@return a short sentence for the last screen} */
    public String headline() {
        return headline;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome that && result.equals(that.result) && headline.equals(that.headline);
    }

    @Override
    public int hashCode() {
        return result.hashCode();
    }

    @Override
    public String toString() {
        return result;
    }
}
