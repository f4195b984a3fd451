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
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.Pace;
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
public final class SeatSession implements MatchSession {
    private final Match match;
    private final MatchGame game;
    private final MatchStore store;
    private final MatchLog log;
    private final MatchLog.Reader reader;
    private final List<Integer> seats;
    private final List<Seat> ownSeats;
    private final boolean hasCurtain;
    private final Inbox inbox;
    private final Pacing pacing = new Pacing();

    private OptionalInt lastViewer;

    private boolean closed;

    SeatSession(Match match, MatchGame game, MatchStore store, MatchLog log, List<Integer> seats) {
        this.match = match;
        this.game = game;
        this.store = store;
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
        synchronized (match) {
            return reading.get();
        }
    }

    @Override
    public SeatView update() {
        return atomically(() -> {
            boolean running = readLog();
            Optional<Seat> waitingFor = game.seat(game.seatToMove())
                    .filter(any -> !isToMove() && outcome().isEmpty());
            return new SeatView(
                    match.turnId(),
                    viewer(),
                    waitingFor,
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
        synchronized (match) {
            requireOpen();
            match.move(viewerSeat(), turnId, actionId);
        }
    }

    /** Takes a turn in the present position, for a caller that has not chosen from a {@link SeatView}. */
    public void move(String actionId) {
        synchronized (match) {
            move(match.turnId(), actionId);
        }
    }

    @Override
    public void takeBack() {
        synchronized (match) {
            requireOpen();
            match.undo(seats, viewerSeat());
        }
    }

    @Override
    public void setPace(Pace wanted) {
        synchronized (match) {
            pacing.set(wanted);
            match.autoPlayer().schedule();
        }
    }

    /** Waits while the match takes some turns of bots. Their messages stay for {@link #takeMessages}. */
    public void runBots(long limit) {
        atomically(this::readLog); // A curtain that is due would pause the session again.
        setPace(Pace.botsAtOnce(limit));
        while (atomically(this::readLog)) {
            awaitChange();
        }
        setPace(Pace.PAUSED);
    }

    /** Returns what the viewer has not been told yet. */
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
        synchronized (match) {
            pacing.lendThread();
            match.autoPlayer().takeTurnIfDue();
        }
        reader.awaitUnread();
    }

    @Override
    public Optional<Hint> awaitHint(Duration wait) {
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
        return game.seed();
    }

    @Override
    public Optional<NewGame> rematch() {
        return game.rematch();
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
        return atomically(store::highScores);
    }

    @Override
    public Optional<String> saveName() {
        return store.saveName();
    }

    @Override
    public Optional<String> saveProblem() {
        return store.saveProblem();
    }

    @Override
    public Optional<String> saveNow() {
        return atomically(store::saveNow);
    }

    @Override
    public void close() {
        synchronized (match) {
            if (!closed) {
                closed = true;
                reader.close();
                match.leave(this);
            }
        }
    }

    // The next four serve callers of the released Session, which take one turn at a time and read no views.

    @Override
    public List<Message> apply(String actionId) {
        move(actionId);
        return takeMessages();
    }

    @Override
    public List<Message> applyBotMove() {
        if (botToMove().isEmpty()) {
            throw new RefusedException("No bot is to move.");
        }
        runBots(1);
        return takeMessages();
    }

    @Override
    public boolean awaitBot(Duration wait) {
        return atomically(match.autoPlayer()::thinkingBot)
                .flatMap(bot -> bot.await(wait))
                .isPresent();
    }

    @Override
    public void undo() {
        takeBack();
        takeMessages(); // Such a caller reads the recent messages again, and finds them there.
    }

    private boolean isToMove() {
        return game.seatToMove().equals(viewerSeat());
    }

    private void requireOpen() {
        match.requireOpen();
        if (closed) {
            throw new HostException("You have left this game.");
        }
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
