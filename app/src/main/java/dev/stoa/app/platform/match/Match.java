package dev.stoa.app.platform.match;

import dev.stoa.api.game.Hint;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Style;
import dev.stoa.app.platform.game.Supervisor;
import dev.stoa.app.platform.game.TurnLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One game, and the sessions that play or watch it. It takes one thing at a time: its {@link MatchLock} guards the game, the sessions
 * and the {@link AutoPlayer}. Each change is added to a log, which wakes the sessions. It stays open until the last of them leaves, or on a
 * server, until its {@link MatchControl} closes it. Callers in this package hold the lock.
 */
public final class Match {
    private static final long RETRY_SECONDS = 2;

    private final MatchGame game;
    private final MatchStore store;
    private final MatchLog log;
    private final Matches shared;
    private final Hosting hosting;
    private final MatchLock lock;
    private final MatchLock.Registration whenLockBreaks;
    private final List<SeatSession> sessions = new ArrayList<>();
    private final AutoPlayer autoPlayer;
    private long turnId;
    private Optional<BotTask<Hint>> hint = Optional.empty();
    private Optional<HostException> failure = Optional.empty();
    private OptionalInt vacantSeat = OptionalInt.empty();
    private boolean retryScheduled;
    private boolean controlled;
    private boolean closed;

    Match(MatchGame game, MatchStore store, MatchLog log, Matches shared, Hosting hosting) {
        this.game = game;
        this.store = store;
        this.log = log;
        this.shared = shared;
        this.hosting = hosting;
        this.lock = hosting.lock();
        this.autoPlayer = new AutoPlayer(this, game, sessions, shared);
        this.whenLockBreaks = lock.onBreak(cause -> {
            store.abandon();
            log.end();
        });
    }

    /** Opens a match that has no files. The game is given a way to send notices to the sessions. */
    public static Match unsaved(Function<Consumer<String>, MatchGame> game, Matches shared, Hosting hosting) {
        MatchLog log = new MatchLog(List.of());
        return new Match(game.apply(log::addNotice), MatchStore.NONE, log, shared, hosting);
    }

    /** Adds a session that plays some of the people's seats. With none it is a spectator's. The caller closes it. */
    public SeatSession join(Set<Integer> seats) {
        return lock.call(() -> join(seats, Optional.empty()));
    }

    SeatSession join(Set<Integer> seats, Optional<Membership> membership) {
        requireOpen();
        if (!game.people().containsAll(seats)) {
            throw new RefusedException("Only a person's seat can be taken.");
        }
        SeatSession session =
                new SeatSession(this, game, log, seats.stream().sorted().toList(), membership);
        sessions.add(session);
        retryResultLater();
        return session;
    }

    /** Adds the session of a shared keyboard, which plays the seats of all the people. */
    public SeatSession joinAsEveryone() {
        return join(Set.copyOf(game.people()));
    }

    /** Opens a match with the same settings and players that has no files, and so is neither saved nor scored. */
    Match another(OptionalLong seed) {
        MatchLock own = new MatchLock(lock.supervisor());
        return unsaved(notices -> ((SeatedGame) game).another(seed), shared, new Hosting() {
            @Override
            public MatchLock lock() {
                return own;
            }
        });
    }

    /** Hands a match with seats to a server. */
    public MatchControl control() {
        controlled = true;
        return new MatchControl(this, (SeatedGame) game);
    }

    MatchLock lock() {
        return lock;
    }

    MatchStore store() {
        return store;
    }

    long turnId() {
        return turnId;
    }

    AutoPlayer autoPlayer() {
        return autoPlayer;
    }

    /** The seat that everyone waits for: one that has no player yet, or else the one to move. */
    OptionalInt awaitedSeat() {
        return isHeld() ? vacantSeat : game.seatToMove();
    }

    boolean isHeld() {
        return vacantSeat.isPresent();
    }

    void holdFor(OptionalInt seat) {
        if (!seat.equals(vacantSeat)) {
            vacantSeat = seat;
            seatsChanged();
        }
    }

    /** No turn was taken, but the sessions may have other actions now. */
    void seatsChanged() {
        log.add(new MatchEvent.Played(new TurnLog(TurnLog.Extra.NONE), true));
        autoPlayer.schedule();
    }

    void roomChanged() {
        log.add(new MatchEvent.RoomChanged());
    }

    /** Takes a person's move, unless it is out of turn or answers a turn that is past. */
    void move(OptionalInt seat, long answeredTurnId, String actionId) {
        requireOpen();
        requireToMove(seat);
        if (answeredTurnId != turnId) {
            throw new RefusedException("That move came too late: the game has moved on.");
        }
        play(actionId, false);
        turnId++;
    }

    /**
     * Takes the turn of a bot, or of a scene that runs by itself. Such a scene keeps the turn's id until another seat is to
     * move, so that a key which was pressed while the clock took a turn is not refused as late.
     */
    void playUnattended(String actionId, boolean byBot) {
        OptionalInt mover = game.seatToMove();
        log.wakeReaders(); // The screens then wait for the lock, and show that Stoa is working if the turn is slow.
        lock.supervisor().metered(() -> {
            play(actionId, byBot);
            return true;
        });
        if (byBot || !game.seatToMove().equals(mover)) {
            turnId++;
        }
    }

    private void play(String actionId, boolean byBot) {
        boolean animated = sessions.stream().anyMatch(SeatSession::watchesInterludes)
                && sessions.stream().allMatch(session -> session.pacing().pace().leavesTimeForFrames());
        TurnLog turn = new TurnLog(animated ? TurnLog.Extra.INTERLUDES : TurnLog.Extra.NONE);
        change(() -> {
            lock.supervisor().beforeTurn();
            game.apply(actionId, turn);
            log.add(new MatchEvent.Played(turn, byBot));
            store.afterTurn(actionId, turn.messages());
        });
    }

    /** Takes back the last move of a person. Only a session that speaks for all the people may ask. */
    void undo(List<Integer> ownSeats, OptionalInt asking) {
        if (!ownSeats.equals(game.people())) {
            throw new RefusedException("A move can be taken back only where all the players share a keyboard.");
        }
        rewind(Set.copyOf(ownSeats), () -> {
            OptionalInt mover = game.seatToMove();
            if (!mover.equals(asking)) {
                TurnLog remark = new TurnLog(TurnLog.Extra.NONE);
                remark.say(
                        Style.WARNING,
                        () -> "The last move of " + nameOf(mover) + " was taken back by " + nameOf(asking) + ".");
                log.add(new MatchEvent.Played(remark, false));
            }
        });
    }

    void rewind(Set<Integer> seats) {
        rewind(seats, () -> {});
    }

    private void rewind(Set<Integer> seats, Runnable beforeSaving) {
        requireOpen();
        change(() -> {
            store.requireRewindable();
            log.add(new MatchEvent.Rewound(game.undo(seats)));
            turnId++;
            beforeSaving.run();
            store.afterUndo();
        });
    }

    /** Takes a game with other content in place of the present one. The messages are those of the moves that stand. */
    void replaceGame(Runnable replacing, List<Message> standing) {
        requireOpen();
        change(() -> {
            replacing.run();
            log.add(new MatchEvent.Rewound(standing));
            turnId++;
        });
    }

    /** Changes the position. A mode that throws may have left it half changed, so that ends the match for everyone. */
    private void change(Runnable changing) {
        long began = System.nanoTime();
        try {
            changing.run();
            cancelHint();
            autoPlayer.afterChange(began);
            retryResultLater();
            hosting.changed();
        } catch (HostException e) {
            fail(e);
            throw e;
        }
    }

    /** Has the default bot think about the move of a seat, unless it has begun. The sessions are woken when it is done. */
    BotTask<Hint> hint(OptionalInt seat) {
        requireOpen();
        if (game.info().has(Feature.HINTS)) {
            requireToMove(seat);
        }
        if (hint.isEmpty()) {
            if (!lock.supervisor().pause().isZero()) {
                throw new RefusedException("You have used your share of the processor. Try again in a minute.");
            }
            hint = Optional.of(think(game.hintJob(), log::wakeReaders));
            store.save(); // The game now counts as assisted.
        }
        return hint.get();
    }

    /** Starts a bot's work on a shared thread. A bot that hangs ends the match. */
    <T> BotTask<T> think(Supplier<T> job, Runnable whenDone) {
        Supervisor supervisor = lock.supervisor();
        return BotTask.start(
                () -> supervisor.metered(() -> supervisor.run(job, lock::breakWith)), shared.bots(), whenDone);
    }

    private void cancelHint() {
        hint.ifPresent(BotTask::cancel);
        hint = Optional.empty();
    }

    /** A result that could not be stored is tried again for as long as the match is open. */
    @SuppressWarnings("FutureReturnValueIgnored") // The store reports its own failures.
    private void retryResultLater() {
        if (store.isResultPending() && !retryScheduled) {
            retryScheduled = true;
            shared.clocks().schedule(() -> lock.runUnlessBroken(this::retryResult), RETRY_SECONDS, TimeUnit.SECONDS);
        }
    }

    private void retryResult() {
        retryScheduled = false;
        if (isOpen()) {
            store.saveNow();
            log.wakeReaders();
            retryResultLater();
        }
    }

    void fail(HostException cause) {
        if (isOpen()) {
            failure = Optional.of(cause);
            stopThinking();
            log.end();
            hosting.changed();
        }
    }

    Optional<HostException> failure() {
        return failure;
    }

    /** Removes a session. After the last one the match closes, unless a server controls it. */
    void leave(SeatSession session) {
        sessions.remove(session);
        if (sessions.isEmpty() && !controlled) {
            close();
        }
    }

    /** It reports what it could not save. */
    void close() {
        closed = true;
        whenLockBreaks.cancel();
        stopThinking();
        log.end();
        game.close();
        store.close();
    }

    private void stopThinking() {
        cancelHint();
        autoPlayer.stop();
    }

    boolean isOpen() {
        return !closed && failure.isEmpty();
    }

    void requireOpen() {
        if (!isOpen()) {
            throw failure.orElseGet(() -> new HostException("This game is closed."));
        }
    }

    private void requireToMove(OptionalInt seat) {
        if (isHeld()) {
            throw new RefusedException("The match has not begun: the seat " + nameOf(vacantSeat) + " is still open.");
        }
        if (game.outcome().isEmpty() && !game.seatToMove().equals(seat)) {
            throw new RefusedException("It is the turn of " + nameOf(game.seatToMove()) + ".");
        }
    }

    private String nameOf(OptionalInt seat) {
        return game.seat(seat).orElseThrow().name();
    }
}
