package dev.stoa.app.platform.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.bot.MctsBot;
import dev.stoa.api.internal.bot.RandomBot;
import dev.stoa.api.internal.bot.SearchBot;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.Digest;
import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bots of one game. {@code play}, {@code run}, {@code simulate} and {@code tournament} all use it, so one seed gives one game in each. */
public final class BotRunner {
    public static final long DEFAULT_MAX_TURNS = 10_000;

    /** The result of a game that was cut short. */
    public static final String UNFINISHED = "unfinished";

    private static final Bot RANDOM = new RandomBot();

    /** Any fixed bits would do; they keep the bot's rolls apart from the game's. */
    private static final long BOT_SEEDS = 0x626f742064696365L;

    /** Odd and large, so that the turns of games with adjacent seeds get different dice. */
    private static final long GAME_STRIDE = 0x9e3779b97f4a7c15L;

    private final Lineup lineup;
    private final int seats;
    private final long seed;
    private final long key;

    /** By seat. It is empty in most games, and then costs a simulation nothing. */
    private final Map<Integer, ExternalBot.Player> external;

    private BiConsumer<Game, String> watcher = (game, move) -> {};
    /** The seats whose bots have forfeited. */
    private Set<Integer> replaced = Set.of();

    /** A lone bot with no secrets rolls on from turn to turn. Others get new dice for each, which outlast saves and undo. */
    private final @Nullable Dice loneDice;

    public BotRunner(Lineup lineup, long gameSeed) {
        this.lineup = lineup;
        this.seats = lineup.seats().size();
        this.seed = gameSeed;
        this.external = lineup.externalBots().isEmpty() ? Map.of() : seatExternalBots(lineup);
        // Dice tell their seed, from which a bot must not work out the game's.
        this.key = lineup.hasSecrets()
                ? Long.parseUnsignedLong(Digest.of(new Value.Whole(gameSeed)), 16)
                : (gameSeed ^ BOT_SEEDS) * GAME_STRIDE;
        this.loneDice = seats == 1 && !lineup.hasSecrets() ? Dice.seeded(gameSeed ^ BOT_SEEDS) : null;
    }

    private static Map<Integer, ExternalBot.Player> seatExternalBots(Lineup lineup) {
        Map<Integer, ExternalBot.Player> players = new TreeMap<>();
        lineup.externalBots().forEach((seat, bot) -> players.put(seat, bot.sit(lineup.seats(), seat)));
        return players;
    }

    /** Asks the bot of the seat to move, wherever it thinks. It throws a {@link BotFailure} if that bot fails. */
    String choose(RunningGame running) {
        int seat = running.seatToMove();
        long turn = running.turn();
        if (movesAtRandom(seat, turn)) {
            return RANDOM.choose(running.game(), openingDice(turn));
        }
        ExternalBot.Player player = external.get(seat);
        return player != null ? player.choose(running, diceFor(turn)) : choose(running.game(), seat, turn);
    }

    /** They are the same for every order of the same bots, and differ from one pairing to the next. In a game for one, all bots get the same. */
    private Dice openingDice(long turn) {
        String pairing = seats == 1
                ? ""
                : lineup.seats().stream().map(Seat::player).sorted().collect(Collectors.joining(" "));
        return Dice.seeded(key + turn).stream("opening " + pairing);
    }

    private String choose(Game game, int seat, long turn) {
        InProcessBot bot = lineup.botIn(seat).orElseThrow();
        try {
            return Objects.requireNonNull(bot.choose(game, diceFor(turn), seed), "it returned null");
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Exception | Error e) {
            if (runsOnlyTheMode(bot.bot())) {
                throw e;
            }
            throw new BotFailure(
                    lineup.seats(),
                    seat,
                    "threw " + ModeGuard.describe(e)
                            + ModeGuard.extensionBehind(lineup.mode(), e)
                                    .map(id -> ", in the extension '" + id + "'")
                                    .orElse(""),
                    false,
                    e);
        }
    }

    /** Returns the failure of a bot whose answer the game has refused. */
    public BotFailure refused(int seat, long turn, String answer, RefusedException refusal) {
        Optional.ofNullable(external.get(seat)).ifPresent(ExternalBot.Player::dismiss);
        return new BotFailure(
                lineup.seats(),
                seat,
                "answered " + Problem.quote(answer) + " at turn " + (turn + 1) + ", which is refused ("
                        + BotFailure.shortened(
                                String.valueOf(refusal.getMessage()).replaceFirst("\\.$", "")) + ")",
                false,
                refusal);
    }

    /** Has a seat played at random from now on, since its bot has forfeited. */
    public void replace(int seat) {
        replaced = Stream.concat(replaced.stream(), Stream.of(seat)).collect(Collectors.toSet());
    }

    /** Whether a turn is of the opening, or of a seat whose bot has been replaced. */
    public boolean movesAtRandom(int seat, long turn) {
        return turn < lineup.opening() || replaced.contains(seat);
    }

    /** Has a watcher shown each move, with the game before it. */
    public void watch(BiConsumer<Game, String> beforeEachMove) {
        watcher = beforeEachMove;
    }

    /** Whether any bot wants to {@link #hear} the messages. */
    public boolean listens() {
        return !external.isEmpty();
    }

    /** Whether a bot is one of Stoa's own, so that what it throws is the mode's fault. */
    public static boolean runsOnlyTheMode(Bot bot) {
        return bot instanceof RandomBot || bot instanceof MctsBot || bot instanceof SearchBot;
    }

    public void hear(List<Message> messages) {
        external.values().forEach(player -> player.hear(messages));
    }

    /** Tells the bots in other processes that the game is over or given up, which frees those processes for other games. */
    public void leave(RunningGame game, String result) {
        external.values().forEach(player -> player.leave(game, result));
    }

    /** Asks the bot of the seat to move for advice. */
    public Hint hint(Game game, long turn) {
        return lineup.botIn(seatToMove(game, seats)).orElseThrow().bot().hint(game, diceFor(turn));
    }

    private Dice diceFor(long turn) {
        return loneDice != null ? loneDice : Dice.seeded(key + turn);
    }

    static int seatToMove(Game game, int seats) {
        return seats == 1 ? 0 : Objects.checkIndex(game.seatToMove(), seats);
    }

    /** Plays a new game in silence, to its end or to the limit, and gives its outcome. It is for a lineup with no external bot and no opening. */
    public Optional<Outcome> playOut(Game game, long maxTurns) {
        for (long turn = 0; ; turn++) {
            Optional<Outcome> outcome = game.outcome();
            if (turn >= maxTurns || outcome.isPresent()) {
                return outcome;
            }
            int seat = seatToMove(game, seats);
            String action = choose(game, seat, turn);
            watcher.accept(game, action);
            try {
                game.apply(action, Log.silent());
            } catch (RefusedException e) {
                throw refused(seat, turn, action, e);
            }
        }
    }

    /** Has the bot of the seat to move take its turn, and returns its action. A bot's failure is the cause of the {@link HostException}. */
    public String takeTurn(RunningGame game, TurnLog log) {
        String action = game.ask(this);
        watcher.accept(game.game(), action);
        try {
            game.apply(action, log);
        } catch (RefusedException e) {
            throw refused(game.seatToMove(), game.turn(), action, e).forUser();
        }
        hear(log.messages());
        return action;
    }

    public static String result(Optional<Outcome> outcome) {
        return outcome.isPresent() ? outcome.get().result() : UNFINISHED;
    }
}
