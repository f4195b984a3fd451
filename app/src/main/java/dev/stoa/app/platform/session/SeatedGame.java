package dev.stoa.app.platform.session;

import dev.stoa.api.game.Hint;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.game.TurnLog;
import dev.stoa.data.save.MoveHistory;
import dev.stoa.data.store.GameOrigin;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** A game with its players: whose turn it is, who may see what, and how a move is taken back. It touches no file. */
public final class SeatedGame {

    private final Lineup lineup;
    private final BotRunner bots;
    private final MoveLog moves;
    private final List<String> packs;
    private RunningGame game;
    private Mailboxes mail;
    private OptionalInt viewer;
    private Optional<Consumer<Interlude>> watcher = Optional.empty();

    /** The bot to move, or the one that gives a hint. */
    private Optional<BackgroundChoice> thinking = Optional.empty();

    SeatedGame(RunningGame game, Lineup lineup, List<String> packs, List<Message> earlier, MoveHistory history) {
        this.packs = packs;
        this.game = game;
        this.lineup = lineup;
        this.bots = new BotRunner(lineup, game.seed());
        this.moves = new MoveLog(history);
        this.viewer = lineup.people().stream().mapToInt(Integer::intValue).findFirst();
        newPosition();
        this.mail = mailboxes(earlier);
    }

    static SeatedGame begin(RunningGame game, Lineup lineup, List<String> packs) {
        return new SeatedGame(game, lineup, packs, List.of(), MoveHistory.NONE);
    }

    private Mailboxes mailboxes(List<Message> earlier) {
        return new Mailboxes(lineup.people(), viewer, game.info().has(Feature.SECRETS), earlier);
    }

    private void newPosition() {
        stopThinking();
        if (game.outcome().isEmpty() && botToMove().isEmpty()) {
            viewer = OptionalInt.of(game.seatToMove());
        }
    }

    void stopThinking() {
        thinking.ifPresent(BackgroundChoice::cancel);
        thinking = Optional.empty();
    }

    void watchInterludes(Consumer<Interlude> listener) {
        watcher = Optional.of(listener);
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

    /** The ids of the added packs that its content came from. */
    List<String> packs() {
        return packs;
    }

    /** The ids of the added packs and extensions that have a part in the game, in order. */
    List<String> plugins() {
        return Stream.concat(packs.stream(), originWithBots().extensions().stream())
                .distinct()
                .sorted()
                .toList();
    }

    Optional<Seat> viewer() {
        return viewer.stream().mapToObj(lineup.seats()::get).findFirst();
    }

    Scene scene() {
        return game.scene(viewer);
    }

    List<Message> takeMessages() {
        return mail.take(viewer);
    }

    List<Message> recentMessages() {
        return mail.recent(viewer);
    }

    List<Message> messagesOfAllSeats() {
        return mail.all();
    }

    Optional<Seat> botToMove() {
        int seat = game.seatToMove();
        return game.outcome().isEmpty() && lineup.botIn(seat).isPresent()
                ? Optional.of(lineup.seats().get(seat))
                : Optional.empty();
    }

    /** Takes a person's turn, and gives all that it said. */
    List<Message> apply(String actionId) {
        requirePerson();
        boolean decision =
                game.info().has(Feature.UNDO) && !scene().autoAction().equals(Optional.of(actionId));
        return take(actionId, decision);
    }

    private void requirePerson() {
        botToMove().ifPresent(seat -> {
            throw new RefusedException("It is the turn of " + seat.name() + ".");
        });
    }

    Optional<String> awaitBot(Duration wait) {
        return botToMove()
                .flatMap(any -> think(copy -> new Hint(copy.ask(bots), ""), wait))
                .map(Hint::actionId);
    }

    String botChoice() {
        return awaitBot(Session.UNTIL_DONE).orElseThrow(() -> new RefusedException("No bot is to move."));
    }

    List<Message> applyForBot(String actionId) {
        String bot = botToMove().orElseThrow().player();
        try {
            return take(actionId, false);
        } catch (RefusedException e) {
            throw game.botRefused(bot, e);
        }
    }

    Optional<Hint> awaitHint(Duration wait) {
        if (!game.info().has(Feature.HINTS) || game.outcome().isPresent()) {
            throw new RefusedException(game.outcome().isPresent() ? "The game is over." : "This game has no hints.");
        }
        requirePerson();
        moves.markAssisted();
        return think(
                copy -> copy.askForHint(new BotRunner(Lineup.ofDefaultBots(copy.configured()), copy.seed())), wait);
    }

    private Optional<Hint> think(Function<RunningGame, Hint> thinker, Duration wait) {
        thinking = thinking.or(() -> Optional.of(new BackgroundChoice(game.question(thinker))));
        return thinking.orElseThrow().await(wait);
    }

    private List<Message> take(String actionId, boolean decision) {
        TurnLog log =
                game.apply(actionId, new TurnLog(watcher.isPresent() ? TurnLog.Extra.INTERLUDES : TurnLog.Extra.NONE));
        if (game.info().has(Feature.UNDO) || game.info().has(Feature.SCORES)) {
            moves.add(actionId, decision);
        }
        mail.post(log.messages());
        newPosition();
        watcher.ifPresent(listener -> log.interludesFor(viewer).forEach(listener));
        return log.messages();
    }

    void undo() {
        if (!game.info().has(Feature.UNDO)) {
            throw new RefusedException("This game has no undo.");
        }
        Seat asking = viewer().orElseThrow(() -> new RefusedException("There is no move to take back."));
        RecentMessages told = new RecentMessages();
        game = moves.takeBack(game, told::addAll);
        newPosition();
        mail = mailboxes(told.list());
        viewer().filter(mover -> !mover.equals(asking))
                .ifPresent(mover -> mail.post(List.of(new Message(
                        "The last move of " + mover.name() + " was taken back by " + asking.name() + ".",
                        Style.WARNING))));
    }
}
