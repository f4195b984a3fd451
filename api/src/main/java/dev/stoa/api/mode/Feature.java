package dev.stoa.api.mode;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Rules;

/**
 * What a mode asks of Stoa beyond the usual, through {@link ModeInfo#with}. Later versions may add more.
 *
 * @since 1.1
 */
public enum Feature {
    /** A person may take moves back. The dice go back too, so a player can look ahead. */
    UNDO,
    /** A person may ask what the default bot would do. */
    HINTS,
    /**
     * Something is hidden from a seat. Bots are handed what {@link Rules#imagine} gives, people who share a keyboard get
     * a curtain, and the seed is not shown until the end.
     */
    SECRETS,
    /** Every outcome has {@link Outcome#withPayoffs payoffs}, so the bots {@code mcts} and {@code search} can play. */
    PAYOFFS,
    /** People's best {@link Outcome#withScores scores} are kept, each with its seed and a recording. */
    SCORES,
    /**
     * The mode has joined a jar that was released without it. Menus list it last, since scripts choose by number in plain mode. If it comes with
     * Stoa, it also gives way to a dropped-in mode of the same id.
     */
    ADDED_LATER
}
