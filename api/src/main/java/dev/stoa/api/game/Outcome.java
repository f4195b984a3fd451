package dev.stoa.api.game;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a game ended. Immutable. */
public final class Outcome {
    /**
     * The score of a seat that earns no place among the high scores, such as a loser's.
     *
     * @since 1.1
     */
    public static final long NO_SCORE = Long.MIN_VALUE;

    private final String result;
    private final String headline;
    private final List<Long> payoffs;
    private final List<Long> scores;
    private final List<NextGame> nextGames;

    private Outcome(String result, String headline, List<Long> payoffs, List<Long> scores, List<NextGame> nextGames) {
        this.nextGames = nextGames;
        this.payoffs = payoffs;
        this.scores = scores;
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
        return new Outcome(result, headline, List.of(), List.of(), List.of());
    }

    /**
     * Says what the end is worth to each seat, in a mode that declares payoffs. The search bot plays for the most, and
     * simulations count the seat with the most as the winner.
     *
     * @param bySeat a number for each seat, on any scale, such as 1, 0 and -1 for a win, a draw and a loss
     * @return the changed outcome
     * @since 1.1
     */
    public Outcome withPayoffs(long... bySeat) {
        return new Outcome(result, headline, Arrays.stream(bySeat).boxed().toList(), scores, nextGames);
    }

    /**
     * Gives each seat its points for the high scores, in a mode that declares scores. Without them a game is not ranked.
     *
     * @param bySeat a number for each seat, where more is better, or {@link #NO_SCORE}
     * @return the changed outcome
     * @since 1.1
     */
    public Outcome withScores(long... bySeat) {
        return new Outcome(
                result, headline, payoffs, Arrays.stream(bySeat).boxed().toList(), nextGames);
    }

    /**
     * Has the last screen offer these games, each with a new seed, in place of showing the seed and offering to play again with it or another.
     *
     * @param games the likeliest choice first
     * @return the changed outcome
     * @since 1.1
     */
    public Outcome withNextGames(List<NextGame> games) {
        return new Outcome(result, headline, payoffs, scores, List.copyOf(games));
    }

    /**
     * {@return the games that the last screen offers; empty for the usual ones}
     *
     * @since 1.1
     */
    public List<NextGame> nextGames() {
        return nextGames;
    }

    /**
     * {@return what the end is worth to each seat; empty if the mode does not say}
     *
     * @since 1.1
     */
    public List<Long> payoffs() {
        return payoffs;
    }

    /**
     * {@return each seat's points; empty if the game is not ranked}
     *
     * @since 1.1
     */
    public List<Long> scores() {
        return scores;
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
        return other instanceof Outcome that
                && result.equals(that.result)
                && headline.equals(that.headline)
                && payoffs.equals(that.payoffs)
                && scores.equals(that.scores)
                && nextGames.equals(that.nextGames);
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
