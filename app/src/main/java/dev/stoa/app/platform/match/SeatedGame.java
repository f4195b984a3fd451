package dev.stoa.app.platform.match;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Scene;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.game.TurnLog;
import dev.stoa.data.save.MoveHistory;
import dev.stoa.data.save.Save;
import dev.stoa.data.store.GameOrigin;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game with players in its seats, and the list of its moves. It touches no file and starts no thread. */
public final class SeatedGame implements MatchGame {

    private final long seed;

    private final MoveLog moves;
    private ConfiguredMode configured;
    private List<String> packs;
    private Lineup lineup;
    private BotRunner bots;

    /** Whether the default bot is to make this one move for a person. */
    private boolean standIn;

    private RunningGame game;
    private OptionalInt latestPerson;

    SeatedGame(RunningGame game, Lineup lineup, List<String> packs, MoveHistory history) {
        this(game, lineup, packs, new MoveLog(history));
    }

    private SeatedGame(RunningGame game, Lineup lineup, List<String> packs, MoveLog moves) {
        this.configured = game.configured();
        this.seed = game.seed();
        this.packs = packs;
        this.game = game;
        this.lineup = lineup;
        this.bots = new BotRunner(lineup, seed);
        this.moves = moves;
        this.latestPerson = lineup.people().stream().mapToInt(Integer::intValue).findFirst();
        noteWhoIsToMove();
    }

    /** Starts a game with a person in every seat, for a caller that plays them all. */
    public static SeatedGame ofPeople(ConfiguredMode configured, long seed) {
        Map<String, String> people =
                configured.wired().seats().stream().collect(Collectors.toMap(seat -> seat, seat -> Seat.HUMAN));
        return new SeatedGame(
                RunningGame.start(configured, seed), Lineup.forPlay(configured, people), List.of(), MoveHistory.NONE);
    }

    private void noteWhoIsToMove() {
        if (game.outcome().isEmpty() && botToMove().isEmpty()) {
            latestPerson = seatToMove();
        }
    }

    @Override
    public void apply(String actionId, TurnLog log) {
        Optional<Seat> bot = botToMove().filter(any -> !standIn);
        boolean decision = bot.isEmpty()
                && info().has(Feature.UNDO)
                && game.outcome().isEmpty()
                && moves.mayBeDecision(game, actionId);
        try {
            game.apply(actionId, log);
        } catch (RefusedException e) {
            throw bot.isPresent()
                    ? bots.refused(game.seatToMove(), game.turn(), actionId, e).forUser()
                    : e;
        }
        if (moves.isKeptFor(info())) {
            moves.add(actionId, decision, bot.isEmpty());
        }
        standIn = false;
        bots.hear(log.messages());
        game.outcome().ifPresent(outcome -> bots.leave(game, outcome.result()));
        noteWhoIsToMove();
    }

    @Override
    public List<Message> undo(Set<Integer> seats) {
        requireUndoable();
        RecentMessages standing = new RecentMessages();
        game = moves.takeBack(game, seats, standing::addAll);
        standIn = false;
        noteWhoIsToMove();
        return standing.list();
    }

    /** Refuses now if {@link #undo} would. */
    public void checkUndo(Set<Integer> seats) {
        requireUndoable();
        moves.lastDecisionOf(game, seats);
    }

    private void requireUndoable() {
        if (!info().has(Feature.UNDO)) {
            throw new RefusedException("This game has no undo.");
        }
    }

    void handToBot(int seat, String bot) {
        Map<String, String> players = lineup.players();
        players.put(seats().get(seat).name(), bot);
        lineup = Lineup.forPlay(configured, players);
        bots = new BotRunner(lineup, seed);
    }

    void standIn() {
        standIn = true;
        moves.markAssisted();
    }

    @Override
    public Optional<Seat> botToMove() {
        return standIn
                ? seat(seatToMove()).map(seat -> new Seat(seat.name(), configured.defaultBot()))
                : MatchGame.super.botToMove();
    }

    @Override
    public Supplier<String> botMoveJob() {
        BotRunner runner = standIn ? defaultBots() : bots;
        return game.jobOnCopy(copy -> copy.ask(runner));
    }

    private BotRunner defaultBots() {
        return new BotRunner(Lineup.ofDefaultBots(configured), seed);
    }

    @Override
    public Supplier<Hint> hintJob() {
        if (game.outcome().isPresent()) {
            throw new RefusedException("The game is over.");
        }
        if (!info().has(Feature.HINTS)) {
            throw new RefusedException("This game has no hints.");
        }
        moves.markHinted();
        return game.jobOnCopy(copy -> copy.askForHint(defaultBots()));
    }

    @Override
    public boolean hinted() {
        return moves.hinted();
    }

    @Override
    public ModeInfo info() {
        return configured.wired().info();
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public Optional<RunningGame> running() {
        return Optional.of(game);
    }

    @Override
    public Scene scene(OptionalInt viewer) {
        return game.scene(viewer);
    }

    @Override
    public List<Action> actions() {
        return game.actions();
    }

    @Override
    public Optional<Outcome> outcome() {
        return game.outcome();
    }

    @Override
    public Optional<NewGame> rematch() {
        return Optional.of(new NewGame(
                info().id(), configured.wired().options().asMap(), OptionalLong.of(seed), lineup.players()));
    }

    /** Starts a game with the same settings and players. With no seed given, it takes the next one, so that a script's games can be repeated. */
    SeatedGame another(OptionalLong given) {
        OptionalLong next = seed < configured.wired().dice().maxSeed()
                ? OptionalLong.of(seed + 1)
                : OptionalLong.of(configured.wired().dice().minSeed());
        return new SeatedGame(
                RunningGame.start(configured, configured.firstSeed(given.isPresent() ? given : next, 1)),
                lineup,
                packs,
                MoveLog.neverSaved());
    }

    @Override
    public void close() {
        bots.leave(game, BotRunner.UNFINISHED);
    }

    @Override
    public List<Seat> seats() {
        return lineup.seats();
    }

    @Override
    public List<Integer> people() {
        return lineup.people();
    }

    @Override
    public OptionalInt seatToMove() {
        return OptionalInt.of(game.seatToMove());
    }

    @Override
    public OptionalInt latestPerson() {
        return latestPerson;
    }

    public RunningGame game() {
        return game;
    }

    Lineup lineup() {
        return lineup;
    }

    MoveLog moves() {
        return moves;
    }

    GameOrigin origin() {
        return game.origin().withPlayers(lineup.players());
    }

    /** The origin of a game that is to go on, which also needs the extensions whose bots sit in it. */
    GameOrigin originWithBots() {
        return origin().withBotsOf(game.configured().mode());
    }

    /** What the list of saves shows, so it must give no secret away. */
    String summary() {
        return outcome().map(Outcome::headline).orElseGet(() -> scene(
                        info().has(Feature.SECRETS) ? OptionalInt.empty() : latestPerson)
                .title());
    }

    Save toSave(Optional<String> recording, List<Message> messages, boolean resultPending) {
        return new Save(
                summary(),
                outcome().isPresent(),
                recording,
                messages,
                game.position(),
                moves.history(resultPending),
                originWithBots(),
                packs);
    }

    /** Goes on from a game that the moves have led to under other content, which came from these packs. */
    void replace(RunningGame replayed, List<String> newPacks) {
        Lineup reseated = Lineup.forPlay(replayed.configured(), lineup.players());
        close();
        game = replayed;
        configured = replayed.configured();
        packs = newPacks;
        lineup = reseated;
        bots = new BotRunner(lineup, seed);
        noteWhoIsToMove();
    }

    /** The ids of the added packs and extensions that have a part in the game, in order. */
    List<String> plugins() {
        return Stream.concat(packs.stream(), originWithBots().extensions().stream())
                .distinct()
                .sorted()
                .toList();
    }
}
