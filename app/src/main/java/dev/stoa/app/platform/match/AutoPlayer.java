package dev.stoa.app.platform.match;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.internal.match.Pace;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * Takes the turns of a match that no person takes: those of bots, and those of a scene that runs by itself. A turn is taken
 * once a session has read the last one, the wait that its {@link Pace} asks for is over, and any bot has chosen. Each of
 * those three events calls in here, so nothing polls. Callers hold the match's lock.
 */
final class AutoPlayer {
    /** Leave to take the next turn after so many nanoseconds. It comes from a session, or else from the standing wait. */
    private record Request(Optional<SeatSession> session, long nanosLeft) {
        boolean isDue() {
            return nanosLeft <= 0;
        }
    }

    private final Match match;
    private final MatchGame game;
    private final List<SeatSession> sessions;
    private final Matches shared;
    private Optional<BotTask<String>> bot = Optional.empty();
    private Optional<Future<?>> timer = Optional.empty();
    private Optional<Duration> standingWait = Optional.empty();
    private long lastTurnBegan = System.nanoTime();

    AutoPlayer(Match match, MatchGame game, List<SeatSession> sessions, Matches shared) {
        this.match = match;
        this.game = game;
        this.sessions = sessions;
        this.shared = shared;
    }

    /** The position has changed, by a turn that began at the given {@link System#nanoTime}. */
    void afterChange(long began) {
        stop();
        lastTurnBegan = began;
        thinkingBot();
    }

    /** Has each bot move after this wait at the latest, even with no session that asks for it. */
    void setStandingWait(Duration wait) {
        standingWait = Optional.of(wait);
        schedule();
    }

    void stop() {
        bot.ifPresent(BotTask::cancel);
        bot = Optional.empty();
        cancelTimer();
    }

    /** Returns the thinking of the bot that is to move, which begins now unless it has begun, or must wait for its share of the processor. */
    Optional<BotTask<String>> thinkingBot() {
        if (bot.isEmpty()
                && match.isOpen()
                && !match.isHeld()
                && game.botToMove().isPresent()
                && match.lock().supervisor().pause().isZero()) {
            bot = Optional.of(match.think(game.botMoveJob(), this::takeTurnIfDue));
        }
        return bot;
    }

    /** Sets the timer again, since a session has read on or changed its pace. */
    void schedule() {
        cancelTimer();
        if (thinkingBot().map(BotTask::isDone).orElse(true)) {
            timer = soonestRequest()
                    .filter(request -> !request.isDue()
                            || request.session()
                                    .filter(session -> session.pacing().lendsItsThread())
                                    .isEmpty())
                    .map(request ->
                            shared.clocks().schedule(this::takeTurnIfDue, request.nanosLeft(), TimeUnit.NANOSECONDS));
        }
    }

    private void cancelTimer() {
        timer.ifPresent(pending -> pending.cancel(false));
        timer = Optional.empty();
    }

    /** Returns the wait that a session's pace asks for before the next turn, or nothing if it holds that turn back. */
    Optional<Duration> waitAskedBy(SeatSession session) {
        if (!isUnderWay()) {
            return Optional.empty();
        }
        return game.botToMove().isPresent()
                ? session.pacing().pace().botTurns()
                : session.pacing().pace().automaticTurns().filter(any -> automaticAction(session)
                        .isPresent());
    }

    /** A scene runs by itself only for the session that plays its seat, who may want to act in between. */
    private Optional<String> automaticAction(SeatSession session) {
        OptionalInt seat = game.seatToMove();
        return seat.equals(session.viewerSeat()) ? game.scene(seat).autoAction() : Optional.empty();
    }

    /** Of the sessions that have read all that has happened, finds the one that would have the next turn taken soonest. */
    private Optional<Request> soonestRequest() {
        long now = System.nanoTime();
        Request soonest = standingWait
                .filter(any -> isUnderWay() && game.botToMove().isPresent())
                .map(wait -> new Request(Optional.empty(), wait.toNanos() - (now - lastTurnBegan)))
                .orElse(null);
        for (SeatSession session : sessions) {
            Optional<Duration> wait = session.hasReadAll() ? waitAskedBy(session) : Optional.empty();
            long waited = Math.min(now - lastTurnBegan, now - session.pacing().setAt());
            if (wait.isPresent() && (soonest == null || wait.get().toNanos() - waited < soonest.nanosLeft())) {
                soonest = new Request(Optional.of(session), wait.get().toNanos() - waited);
            }
        }
        return Optional.ofNullable(soonest)
                .map(request -> new Request(
                        request.session(),
                        Math.max(
                                request.nanosLeft(),
                                match.lock().supervisor().pause().toNanos())));
    }

    private boolean isUnderWay() {
        return match.isOpen() && !match.isHeld() && game.outcome().isEmpty();
    }

    /** Takes the lock. It is called by the timer, by a bot that is done, or by a session that would otherwise sleep. */
    void takeTurnIfDue() {
        match.lock().runUnlessBroken(() -> {
            try {
                Optional<Request> due = soonestRequest().filter(Request::isDue);
                if (due.isPresent() && thinkingBot().map(BotTask::isDone).orElseGet(game.botToMove()::isEmpty)) {
                    takeTurnFor(due.get().session());
                } else {
                    schedule();
                }
            } catch (HostException e) {
                match.fail(e);
            } catch (RuntimeException | Error e) {
                match.fail(new HostException("Something went wrong (" + e + "); --debug shows where.", e));
            }
        });
    }

    private void takeTurnFor(Optional<SeatSession> asking) {
        asking.ifPresent(session -> session.pacing().countTurn());
        if (bot.isPresent()) {
            match.playUnattended(bot.get().await(Duration.ZERO).orElseThrow(), true);
            return;
        }
        SeatSession session = asking.orElseThrow();
        try {
            match.playUnattended(automaticAction(session).orElseThrow(), false);
        } catch (RefusedException refused) {
            session.pauseFor(String.valueOf(refused.getMessage()));
        }
    }
}
