package dev.stoa.app.platform.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import java.util.Optional;

/** What {@code run} and {@code simulate} must agree on, for one seed to give one game in both. */
public final class BotRunner {
    public static final long DEFAULT_MAX_TURNS = 10_000;

    /** The result of a game that was cut short. */
    public static final String UNFINISHED = "unfinished";

    /** Any fixed bits would do; they keep the bot's rolls apart from the game's. */
    private static final long BOT_SEEDS = 0x626f742064696365L;

    private BotRunner() {}

    public static Dice dice(long gameSeed) {
        return Dice.seeded(gameSeed ^ BOT_SEEDS);
    }

    /** Plays a game in silence, to its end or to the limit, and gives its outcome. */
    public static Optional<Outcome> playOut(Game game, Bot bot, long gameSeed, long maxTurns) {
        Dice dice = dice(gameSeed);
        for (long left = maxTurns; ; left--) {
            Optional<Outcome> outcome = game.outcome();
            if (left <= 0 || outcome.isPresent()) {
                return outcome;
            }
            game.apply(bot.choose(game, dice), Log.silent());
        }
    }

    public static String result(Optional<Outcome> outcome) {
        return outcome.isPresent() ? outcome.get().result() : UNFINISHED;
    }
}
