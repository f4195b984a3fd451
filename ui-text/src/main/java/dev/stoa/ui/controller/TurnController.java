package dev.stoa.ui.controller;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchNews;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.api.internal.match.SeatView;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Sends a front end's moves to the match, and has the front end show what comes back. A move and an undo show their own
 * result at once. What other players, bots and the clock do is shown by {@link #refresh}.
 */
public final class TurnController {
    /** The most turns that one key lets pass, since a game may be endless. */
    private static final int LONGEST_WAIT = 100;

    private final MatchSession session;
    private final GamePresenter presenter;
    private final MessageFeed feed;
    private final BiConsumer<TurnState, Boolean> moveCursors;
    private final Consumer<TurnState> resetCursors;
    /** The view that was read last. While turns are skipped, it is ahead of the {@link #turn} on the screen. */
    private SeatView latest;

    private boolean latestIsShown;
    private TurnState turn;

    /**
     * Reads the first view, which {@link #begin} shows.
     *
     * @param moveCursors gets each turn before it is shown, and whether the chosen item asked for its menu to stay open
     * @param resetCursors gets the first turn of a person who takes over the keyboard
     */
    TurnController(
            MatchSession session,
            GamePresenter presenter,
            BiConsumer<TurnState, Boolean> moveCursors,
            Consumer<TurnState> resetCursors) {
        this.session = session;
        this.presenter = presenter;
        this.moveCursors = moveCursors;
        this.resetCursors = resetCursors;
        this.feed = new MessageFeed(session, presenter);
        this.latest = session.update();
        this.turn = TurnState.of(session, latest);
    }

    /** The turn that the front end shows. */
    public TurnState turn() {
        return turn;
    }

    public MessageHistory history() {
        return feed.history();
    }

    MessageFeed feed() {
        return feed;
    }

    /** Shows where the game stands. A resumed one has messages, and may even be over. */
    public void begin() {
        feed.tell(latest);
        show(false);
    }

    /** Answers the turn that is shown. Returns the reason if the match refuses the move. */
    Optional<String> move(String actionId, boolean stayInMenu) {
        try {
            session.move(turn.id(), actionId);
        } catch (RefusedException refused) {
            return Optional.of(String.valueOf(refused.getMessage()));
        }
        fetchNews();
        show(stayInMenu);
        return Optional.empty();
    }

    public void undo() {
        try {
            session.takeBack();
        } catch (RefusedException refused) {
            presenter.showRefusal(String.valueOf(refused.getMessage()));
            return;
        }
        if (session.isShared()) {
            refresh(); // The room tells who has asked, and who has agreed.
            return;
        }
        // If the move was somebody else's, the match has a message that says so.
        if (fetchNews().messages().isEmpty()) {
            presenter.showRemark("The move is taken back.");
        }
        show(false);
    }

    /** Whether the scene has an action that {@link #waitToTheEnd} can repeat. */
    public boolean canWaitToTheEnd() {
        return latest.waitingFor().isEmpty()
                && latest.outcome().isEmpty()
                && latest.scene().waitAction().isPresent();
    }

    /** Lets turns pass for as long as the scene allows and this seat is to move, and shows only their messages until then. */
    public void waitToTheEnd() {
        Optional<Seat> seat = latest.viewer();
        try {
            for (int waited = 0; waited < LONGEST_WAIT && latest.viewer().equals(seat) && canWaitToTheEnd(); waited++) {
                session.move(latest.turnId(), latest.scene().waitAction().orElseThrow());
                fetchNews();
            }
        } catch (RefusedException refused) {
            presenter.showRefusal(String.valueOf(refused.getMessage()));
        }
        show(false);
    }

    /** Shows what has happened since the last look, and returns whether there was anything. */
    public boolean refresh() {
        Optional<RoomView> room = feed.roomShown();
        MatchNews news = fetchNews();
        boolean moved = !latestIsShown;
        if (moved) {
            show(false);
        }
        return moved || !news.notices().isEmpty() || news.refusal().isPresent() || !room.equals(feed.roomShown());
    }

    /**
     * Fetches a new view and shows its messages, but not its scene. That also lets the match take its next turn. While a curtain is
     * due, nothing is fetched.
     */
    public MatchNews fetchNews() {
        if (feed.needsCurtain(latest)) {
            return MatchNews.NONE;
        }
        latest = session.update();
        latestIsShown &= !latest.news().movedOn();
        feed.tell(latest);
        return latest.news();
    }

    /** Shows the view that was read last, whether or not the game has moved on. */
    public void showLatest() {
        show(false);
    }

    private void show(boolean stayInMenu) {
        latestIsShown = true;
        TurnState next = TurnState.of(session, latest);
        if (!feed.needsCurtain(latest)) {
            present(next, stayInMenu);
            return;
        }
        presenter.showCurtain(latest.viewer().orElseThrow(), feed.publicNews(latest), () -> {
            resetCursors.accept(next);
            feed.handOver(latest);
            present(next, stayInMenu);
        });
    }

    private void present(TurnState next, boolean stayInMenu) {
        turn = next;
        moveCursors.accept(next, stayInMenu);
        presenter.showTurn(stayInMenu);
    }

    public void setPace(Pace pace) {
        session.setPace(pace);
    }

    /** Whether the match was going on by itself, at this session's pace, when it was last read. */
    public boolean isRunning() {
        return latest.running();
    }

    /** Takes one turn of a game that runs by itself. A bot's is shown once the match has taken it. */
    public void step() {
        if (turn.waitingFor().isPresent()) {
            session.setPace(Pace.botsAtOnce(1));
        } else {
            move(turn.scene().autoAction().orElseThrow(), false).ifPresent(presenter::showStopped);
        }
    }

    /** Blocks until another seat has moved, with no wait before a bot does, and shows that. */
    public void awaitOtherSeat() {
        session.setPace(Pace.botsAtOnce(Pace.UNLIMITED));
        session.awaitChange();
        refresh();
    }

    /**
     * Blocks while the match takes some turns by itself, and shows only their messages until {@link #showLatest}.
     *
     * @param mayGoOn is asked after each turn
     * @return whether the match took them all, and the game would still run on
     */
    public boolean run(long turns, BooleanSupplier mayGoOn) {
        session.setPace(Pace.atOnce(turns));
        long taken = fetchNews().turns().size();
        while (isRunning() && mayGoOn.getAsBoolean()) {
            session.awaitChange();
            taken += fetchNews().turns().size();
        }
        session.setPace(Pace.PAUSED);
        return taken == turns
                && latest.outcome().isEmpty()
                && (latest.waitingFor().isPresent()
                        || latest.scene().autoAction().isPresent());
    }
}
