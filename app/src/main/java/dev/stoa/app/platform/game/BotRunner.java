package dev.stoa.app.platform.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.Digest;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The bots of one game. {@code play}, {@code run} and {@code simulate} all use it, so one seed gives one game in each. */
public final class BotRunner {
    public static final long DEFAULT_MAX_TURNS = 10_000;

    /** The result of a game that was cut short. */
    public static final String UNFINISHED = "unfinished";

    /** Any fixed bits would do; they keep the bot's rolls apart from the game's. */
    private static final long BOT_SEEDS = 0x626f742064696365L;

    /** Odd and large, so that the turns of games with adjacent seeds get different dice. */
    private static final long GAME_STRIDE = 0x9e3779b97f4a7c15L;

    private final Lineup lineup;
    private final int seats;
    private final long key;

    /** A lone bot with no secrets rolls on from turn to turn. Others get new dice for each, which outlast saves and undo. */
    private final @Nullable Dice loneDice;

    public BotRunner(Lineup lineup, long gameSeed) {
        this.lineup = lineup;
        this.seats = lineup.seats().size();
        // Dice tell their seed, from which a bot must not work out the game's.
        this.key = lineup.hasSecrets()
                ? Long.parseUnsignedLong(Digest.of(new Value.Whole(gameSeed)), 16)
                : (gameSeed ^ BOT_SEEDS) * GAME_STRIDE;
        this.loneDice = seats == 1 && !lineup.hasSecrets() ? Dice.seeded(gameSeed ^ BOT_SEEDS) : null;
    }

    /** Asks the bot of the seat to move. */
    public String choose(Game game, long turn) {
        return botToMove(game).choose(game, diceFor(turn));
    }

    /** Asks the bot of the seat to move for advice. */
    public Hint hint(Game game, long turn) {
        return botToMove(game).hint(game, diceFor(turn));
    }

    private Bot botToMove(Game game) {
        return lineup.botIn(seatToMove(game, seats)).orElseThrow();
    }

    private Dice diceFor(long turn) {
        return loneDice != null ? loneDice : Dice.seeded(key + turn);
    }

    static int seatToMove(Game game, int seats) {
        return seats == 1 ? 0 : Objects.checkIndex(game.seatToMove(), seats);
    }

    /** Plays a new game in silence, to its end or to the limit, and gives its outcome. */
    public Optional<Outcome> playOut(Game game, long maxTurns) {
        for (long turn = 0; ; turn++) {
            Optional<Outcome> outcome = game.outcome();
            if (turn >= maxTurns || outcome.isPresent()) {
                return outcome;
            }
            game.apply(choose(game, turn), Log.silent());
        }
    }

    public static String result(Optional<Outcome> outcome) {
        return outcome.isPresent() ? outcome.get().result() : UNFINISHED;
    }
}
