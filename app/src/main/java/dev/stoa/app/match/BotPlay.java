package dev.stoa.app.match;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Outcome;
import java.util.Optional;

/** What {@code run} and {@code simulate} must agree on, for one seed to give one game in both. */
public final class BotPlay {
    public static final long DEFAULT_MAX_TURNS = 10_000;

    /** The result of a game that was cut short. */
    public static final String UNFINISHED = "unfinished";

    /** Any fixed bits would do; they keep the bot's rolls apart from the game's. */
    private static final long BOT_SEEDS = 0x626f742064696365L;

    private BotPlay() {}

    public static Dice dice(long gameSeed) {
        return Dice.seeded(gameSeed ^ BOT_SEEDS);
    }

    public static String result(Optional<Outcome> outcome) {
        return outcome.isPresent() ? outcome.get().result() : UNFINISHED;
    }
}
