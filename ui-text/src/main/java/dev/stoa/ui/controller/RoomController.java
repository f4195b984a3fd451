package dev.stoa.ui.controller;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.Room;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.ui.text.TextWidth;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sends a player's chat and requests to the other people at a match on a server, and shows a refusal. */
public final class RoomController {
    public static final String START_LABEL = "Begin, with bots in open seats";

    private static final int NEWS_CELLS = 40;

    private final Room room;
    private final MessageFeed feed;
    private final GamePresenter presenter;

    RoomController(Room room, MessageFeed feed, GamePresenter presenter) {
        this.feed = feed;
        this.room = room;
        this.presenter = presenter;
    }

    public MatchListing match() {
        return room.view().match();
    }

    /** Whether there is anybody else to talk to, or to wait for. */
    public boolean hasOthers() {
        return room.isShared() || !match().spectators().isEmpty();
    }

    /** What a player who is reading something else should know: that it is their move, and the latest chat that they have not seen. */
    public Optional<String> news() {
        RoomView view = room.view();
        Stream<String> turn = Stream.of("Your move")
                .filter(any -> view.match().shared() && view.match().isTurnOf(room.player()));
        Optional<String> chat = view.linesAfter(feed.lastRoomLine()).stream()
                .filter(line -> line.speaker().isPresent())
                .reduce((earlier, later) -> later)
                .map(line -> RoomText.message(line, false).text())
                .map(text -> text.substring(0, TextWidth.fit(text, 0, NEWS_CELLS)));
        return Optional.of(Stream.concat(turn, chat.stream()).collect(Collectors.joining(" · ")))
                .filter(words -> !words.isEmpty());
    }

    /** The player whose request to take a move back waits for this player's answer. */
    public Optional<String> undoToAnswer() {
        return room.view()
                .undo()
                .filter(request -> request.awaited().contains(room.player()))
                .map(RoomView.UndoRequest::player);
    }

    public boolean mayStartWithBots() {
        return !match().hasBegun() && match().creator().equals(room.player());
    }

    /** The question to ask before the player leaves the match for good, if they have a part in it to leave. */
    public Optional<String> leaveQuestion() {
        return leaveQuestion(match(), room.player());
    }

    public static Optional<String> leaveQuestion(MatchListing match, String player) {
        if (!match.shared() || match.result().isPresent() || !match.belongsTo(player)) {
            return Optional.empty();
        }
        boolean alone = match.seats().stream()
                .noneMatch(seat -> seat.kind() == SeatHolder.Kind.PLAYER && !seat.isHeldBy(player));
        return Optional.of(
                (match.hasBegun() ? alone : match.creator().equals(player))
                        ? "Delete match " + match.id() + " for good?"
                        : "Leave your seat in match " + match.id() + " to a bot for good?");
    }

    /** Returns whether it was said. Like any change to the room, it is shown once the match has woken the front end. */
    public boolean say(String text) {
        return attempt(() -> room.say(text));
    }

    public void refuseUndo() {
        attempt(room::refuseUndo);
    }

    public void startWithBots() {
        attempt(room::startWithBots);
    }

    /** Returns whether the player has left, which ends the session. */
    public boolean leaveForGood() {
        return attempt(room::leaveForGood);
    }

    private boolean attempt(Runnable request) {
        try {
            request.run();
            return true;
        } catch (RefusedException refused) {
            presenter.showRefusal(String.valueOf(refused.getMessage()));
            return false;
        }
    }
}
