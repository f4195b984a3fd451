package dev.stoa.app.platform.match;

import dev.stoa.api.game.Hint;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Message;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.api.internal.match.Room;
import dev.stoa.api.internal.match.SeatView;
import dev.stoa.api.mode.Feature;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * One front end's place at a {@link Match}: the seats that it plays, its position in the log, and its pace. The match's lock guards its state.
 */
public final class SeatSession extends SeatReader {

    private final MatchLog log;
    private final MatchLog.Reader reader;

    private final Optional<Membership> membership;
    private final boolean hasCurtain;
    private final Inbox inbox;
    private final Pacing pacing = new Pacing();

    private OptionalInt lastViewer;

    /** Why the session is over, once it is. */
    private Optional<String> ended = Optional.empty();

    SeatSession(Match match, MatchGame game, MatchLog log, List<Integer> seats, Optional<Membership> membership) {
        super(match, game, log, seats, membership.map(Room.class::cast));
        this.membership = membership;
        this.log = log;

        this.hasCurtain = seats.size() > 1 && game.info().has(Feature.SECRETS);
        this.lastViewer = viewerSeat();
        this.inbox = new Inbox(this, hasCurtain ? seats : List.of(), lastViewer, log.recentMessages());
        this.reader = log.newReader();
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

    /** Closes this session, and returns one at a new game with the same settings, which is neither saved nor scored. */
    public SeatSession startAnother(OptionalLong seed) {
        if (isShared()) {
            throw new RefusedException("A shared match cannot be begun again.");
        }
        Match next = atomically(() -> match.another(seed));
        close();
        return next.joinAsEveryone();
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
    public boolean hasUrgentNews() {
        return reader.hasUnreadNoticeOrRewind();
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
