package dev.stoa.ui.controller;

import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchNews;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.Room;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.api.internal.match.SeatView;
import dev.stoa.api.mode.Feature;
import java.util.List;
import java.util.Optional;

/**
 * Passes a match's news to the history and the presenter. Where people with secrets share a keyboard, it holds the news back
 * behind a curtain until the person whom it is for has come.
 */
final class MessageFeed {
    private final GamePresenter presenter;
    private final MessageHistory history = new MessageHistory();
    private final boolean hasCurtain;
    private Optional<Seat> atKeyboard = Optional.empty();
    private final Optional<Room> room;
    private Optional<RoomView> roomShown = Optional.empty();
    private long lastRoomLine;
    private boolean begun;

    MessageFeed(MatchSession session, GamePresenter presenter) {
        this.presenter = presenter;
        this.room = session.room();
        this.hasCurtain =
                session.mode().has(Feature.SECRETS) && session.ownSeats().size() > 1;
    }

    MessageHistory history() {
        return history;
    }

    /** Whether a view is for another person than the one at the keyboard. */
    boolean needsCurtain(SeatView view) {
        return hasCurtain && view.outcome().isEmpty() && !atKeyboard.equals(view.viewer());
    }

    /** Shows a view's news, unless it {@link #needsCurtain}. */
    void tell(SeatView view) {
        if (needsCurtain(view)) {
            return;
        }
        if (!begun || view.news().rewound()) {
            startAgain(view);
            return;
        }
        for (MatchNews.Turn turn : view.news().turns()) {
            if (turn.byBot() && view.viewer().isPresent()) {
                history.add(turn.messages()); // A bot's reply is shown together with the move that it answers.
            } else {
                history.addTurn(turn.messages());
            }
            presenter.showMessages(turn.messages());
        }
        tellTheRest(view.news());
    }

    /** What the curtain may show of a view's news. */
    List<Message> publicNews(SeatView view) {
        return newMessages(view).stream()
                .filter(message -> message.seat().isEmpty())
                .toList();
    }

    /** The view's person has come to the keyboard, and gets a log of their own. */
    void handOver(SeatView view) {
        atKeyboard = view.viewer();
        startAgain(view);
    }

    /** Replaces the history with the view's recent messages, and shows the new ones among them. */
    private void startAgain(SeatView view) {
        List<Message> fresh = newMessages(view);
        List<Message> recent = view.recentMessages();
        history.reset(recent.subList(0, Math.max(0, recent.size() - fresh.size())));
        history.addTurn(fresh);
        presenter.showMessages(fresh);
        begun = true;
        tellTheRest(view.news());
    }

    /** To someone who has just joined, all the recent messages are new. */
    private List<Message> newMessages(SeatView view) {
        return begun ? view.news().messages() : view.recentMessages();
    }

    private void tellTheRest(MatchNews news) {
        news.refusal().ifPresent(presenter::showStopped);
        news.notices().forEach(presenter::showNotice);
        boolean justCome = roomShown.isEmpty();
        roomShown = room.map(Room::view);
        for (RoomView.Line line :
                roomShown.map(view -> view.linesAfter(lastRoomLine)).orElse(List.of())) {
            lastRoomLine = line.number();
            Message said = RoomText.message(line, justCome);
            history.add(said);
            presenter.showMessages(List.of(said));
        }
    }

    /** The people at a match on a server, as they were when news was last shown. */
    Optional<RoomView> roomShown() {
        return roomShown;
    }

    /** The number of the last line of chat, or announcement, that was shown. */
    long lastRoomLine() {
        return lastRoomLine;
    }
}
