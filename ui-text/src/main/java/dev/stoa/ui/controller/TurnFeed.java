package dev.stoa.ui.controller;

import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.mode.Feature;
import java.util.List;
import java.util.Optional;

/** Passes a game's messages to the history and the presenter, and holds them back while the keyboard changes hands. */
final class TurnFeed {
    private final Session session;
    private final GamePresenter presenter;
    private final MessageHistory history = new MessageHistory();
    private final boolean curtains;
    private final Runnable handOver;
    private Optional<Seat> atKeyboard = Optional.empty();
    private List<Message> heldBack = List.of();

    /** {@code handOver} runs whenever another person takes the keyboard. */
    TurnFeed(Session session, GamePresenter presenter, Runnable handOver) {
        this.handOver = handOver;
        this.session = session;
        this.presenter = presenter;
        this.curtains = session.mode().has(Feature.SECRETS)
                && session.seats().stream().filter(Seat::isHuman).count() > 1;
    }

    MessageHistory history() {
        return history;
    }

    /** A reply joins the messages of the move that it answers. */
    void tell(List<Message> messages, boolean reply) {
        if (curtainIsDue()) {
            heldBack = messages;
            return;
        }
        if (reply) {
            history.add(messages);
        } else {
            history.addTurn(messages);
        }
        presenter.showMessages(messages);
    }

    /** Starts the history again from the session's, which has changed behind it. */
    void reread() {
        history.reset(curtainIsDue() ? List.of() : session.recentMessages());
    }

    /** As {@link #reread}, but the session's last message is news. */
    void rereadAndTellLast() {
        List<Message> known = session.recentMessages();
        int old = Math.max(0, known.size() - 1);
        history.reset(curtainIsDue() ? List.of() : known.subList(0, old));
        tell(known.subList(old, known.size()), false);
    }

    boolean curtainIsDue() {
        return curtains && session.outcome().isEmpty() && !atKeyboard.equals(session.viewer());
    }

    /** Runs {@code show} at once, or when the next person has come. */
    void whenSeated(Runnable show) {
        if (!curtainIsDue()) {
            show.run();
            return;
        }
        List<Message> news =
                heldBack.stream().filter(message -> message.seat().isEmpty()).toList();
        presenter.showCurtain(session.viewer().orElseThrow(), news, () -> {
            atKeyboard = session.viewer();
            handOver.run();
            List<Message> known = session.recentMessages();
            history.reset(known.subList(0, Math.max(0, known.size() - heldBack.size())));
            tell(heldBack, false);
            heldBack = List.of();
            show.run();
        });
    }
}
