package dev.stoa.app.platform.match;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.api.internal.match.Room;
import dev.stoa.api.internal.match.SeatView;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Scene;
import dev.stoa.app.platform.game.RunningGame;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One front end's place at a {@link Match}: the seats that it plays, its position in the log, and its pace. It gives out only
 * what its viewer may see. The match's lock guards its state.
 */
public final class SeatSession implements TurnByTurnSession {
    private final Match match;
    private final MatchGame game;
    private final MatchStore store;
    private final MatchLog log;
    private final MatchLog.Reader reader;
    private final List<Integer> seats;
    private final List<Seat> ownSeats;
    private final Optional<Membership> membership;
    private final boolean hasCurtain;
    private final Inbox inbox;
    private final Pacing pacing = new Pacing();

    private OptionalInt lastViewer;

    /** Why the session is over, once it is. */
    private Optional<String> ended = Optional.empty();

    SeatSession(Match match, MatchGame game, MatchLog log, List<Integer> seats, Optional<Membership> membership) {
        this.match = match;
        this.game = game;
        this.store = match.store();
        this.membership = membership;
        this.log = log;
        this.seats = seats;
        this.ownSeats = seats.stream().map(game.seats()::get).toList();
        this.hasCurtain = seats.size() > 1 && game.info().has(Feature.SECRETS);
        this.lastViewer = viewerSeat();
        this.inbox = new Inbox(this, hasCurtain ? seats : List.of(), lastViewer, log.recentMessages());
        this.reader = log.newReader();
    }

    /** Of this session's seats, the one that is to move or moved last, or else its first. A spectator has none. */
    OptionalInt viewerSeat() {
        if (seats.isEmpty()) {
            return OptionalInt.empty();
        }
        OptionalInt latest = game.latestPerson();
        return seats.contains(latest.orElseThrow()) ? latest : OptionalInt.of(seats.get(0));
    }

    /** Reads several things at one moment of the match. The reading must not block. */
    public <T> T atomically(Supplier<T> reading) {
        return match.lock().call(reading);
    }

    @Override
    public SeatView update() {
        return atomically(() -> {
            boolean running = readLog();

            return new SeatView(
                    match.turnId(),
                    viewer(),
                    waitingFor(),
                    scene(),
                    actions(),
                    outcome(),
                    running,
                    recentMessages(),
                    inbox.takeNews(viewerSeat()));
        });
    }

    /** Reads the new events, which lets the match go on. Returns whether this session's pace has it do so. */
    private boolean readLog() {
        requireOpen();
        fillInbox();
        return match.autoPlayer().waitAskedBy(this).isPresent();
    }

    private void fillInbox() {
        OptionalInt viewer = viewerSeat();
        reader.read().forEach(event -> inbox.add(event, viewer));
        if (hasCurtain && !viewer.equals(lastViewer)) {
            pacing.set(Pace.PAUSED); // Nothing may happen until the next person has come to the keyboard.
        }
        lastViewer = viewer;
        match.autoPlayer().schedule();
    }

    @Override
    public void move(long turnId, String actionId) {
        whileOpen(() -> match.move(viewerSeat(), turnId, actionId));
    }

    @Override
    public void move(String actionId) {
        whileOpen(() -> move(match.turnId(), actionId));
    }

    @Override
    public void takeBack() {
        whileOpen(isShared() ? membership.orElseThrow()::requestUndo : () -> match.undo(seats, viewerSeat()));
    }

    /** Someone who watches other people's game has no say in its pace. */
    @Override
    public void setPace(Pace wanted) {
        match.lock().runUnlessBroken(() -> {
            pacing.set(isShared() && seats.isEmpty() ? Pace.PAUSED : wanted);
            match.autoPlayer().schedule();
        });
    }

    @Override
    public void runBots(long limit) {
        atomically(this::readLog); // A curtain that is due would pause the session again.
        setPace(Pace.botsAtOnce(limit));
        while (atomically(this::readLog)) {
            awaitChange();
        }
        setPace(Pace.PAUSED);
    }

    @Override
    public List<Message> takeMessages() {
        return atomically(() -> {
            readLog();
            return inbox.takeTurns(viewerSeat()).stream()
                    .flatMap(turn -> turn.messages().stream())
                    .toList();
        });
    }

    @Override
    public void onChange(Runnable listener) {
        reader.onChange(listener);
    }

    @Override
    public void awaitChange() {
        match.lock().run(() -> {
            pacing.lendThread();
            match.autoPlayer().takeTurnIfDue();
        });
        reader.awaitUnread();
    }

    @Override
    public Optional<Hint> awaitHint(Duration wait) {
        if (isShared()) {
            throw new RefusedException("There are no hints in a game with other people.");
        }
        return atomically(() -> match.hint(viewerSeat())).await(wait);
    }

    @Override
    public void watchInterludes(Consumer<Interlude> listener) {
        inbox.watchInterludes(listener);
    }

    @Override
    public List<String> takeNotices() {
        return atomically(() -> {
            fillInbox();
            return inbox.takeNotices();
        });
    }

    /** The game itself, secrets and all. It is to be read {@link #atomically}. */
    public RunningGame runningGame() {
        return game.running().orElseThrow();
    }

    @Override
    public ModeInfo mode() {
        return game.info();
    }

    @Override
    public long seed() {
        if (isShared() && outcome().isEmpty()) {
            throw new RefusedException("The seed stays hidden until the game is over.");
        }
        return game.seed();
    }

    @Override
    public Optional<NewGame> rematch() {
        return game.rematch().filter(any -> !isShared());
    }

    @Override
    public boolean isRecording() {
        return game.rematch().isEmpty();
    }

    @Override
    public Optional<Room> room() {
        return membership.map(Room.class::cast);
    }

    /** The seat that is to move or has no player yet, unless this session may move. */
    public Optional<Seat> waitingFor() {
        return atomically(() -> game.seat(match.awaitedSeat())
                .filter(any -> !isToMove() && outcome().isEmpty()));
    }

    @Override
    public List<Seat> seats() {
        return game.seats();
    }

    @Override
    public List<Seat> ownSeats() {
        return ownSeats;
    }

    @Override
    public Optional<Seat> viewer() {
        return atomically(() -> game.seat(viewerSeat()));
    }

    @Override
    public Optional<Seat> botToMove() {
        return atomically(game::botToMove);
    }

    @Override
    public Scene scene() {
        return atomically(() -> game.scene(viewerSeat()));
    }

    @Override
    public List<Action> actions() {
        return atomically(() -> isToMove() ? game.actions() : List.of());
    }

    @Override
    public Optional<Outcome> outcome() {
        return atomically(game::outcome);
    }

    @Override
    public Map<String, Long> metrics() {
        return atomically(() -> game.running().map(RunningGame::metrics).orElse(Map.of()));
    }

    @Override
    public List<Message> recentMessages() {
        return atomically(() -> Inbox.readableBy(viewerSeat(), log.recentMessages()));
    }

    @Override
    public List<HighScore> highScores() {
        return atomically(store::highScores).stream()
                .filter(score -> ownSeats.stream().anyMatch(seat -> seat.name().equals(score.seatName())))
                .toList();
    }

    @Override
    public Optional<String> saveName() {
        return store.saveName().filter(any -> !isShared());
    }

    @Override
    public Optional<String> saveProblem() {
        return store.saveProblem().map(this::forPlayers);
    }

    @Override
    public Optional<String> saveNow() {
        return atomically(store::saveNow).map(this::forPlayers);
    }

    @Override
    public void close() {
        end("You have left this game.");
    }

    /** Closes the session, from any thread. Its front end is woken, and fails with the reason. */
    public void end(String reason) {
        match.lock().runUnlessBroken(() -> {
            if (ended.isEmpty()) {
                ended = Optional.of(reason);
                reader.close();
                match.leave(this);
                membership.ifPresent(Membership::left);
            }
        });
    }

    @Override
    public boolean awaitBot(Duration wait) {
        return atomically(match.autoPlayer()::thinkingBot)
                .flatMap(bot -> bot.await(wait))
                .isPresent();
    }

    private boolean isToMove() {
        return !match.isHeld() && game.seatToMove().equals(viewerSeat());
    }

    /** Throws if the match has failed or this session has ended. It is to be called {@link #atomically}. */
    public void requireOpen() {
        if (ended.isPresent() && match.failure().isEmpty()) {
            throw new HostException(ended.get());
        }
        match.requireOpen();
    }

    private void whileOpen(Runnable change) {
        match.lock().run(() -> {
            requireOpen();
            change.run();
        });
    }

    String forPlayers(String sentence) {
        return match.lock().supervisor().forPlayers(sentence);
    }

    boolean hasReadAll() {
        return reader.hasReadAll();
    }

    boolean watchesInterludes() {
        return inbox.watchesInterludes();
    }

    Pacing pacing() {
        return pacing;
    }

    /** The game has refused the automatic turn that this session let it take. */
    void pauseFor(String reason) {
        pacing.set(Pace.PAUSED);
        log.add(new MatchEvent.Refused(this, reason));
    }
}
