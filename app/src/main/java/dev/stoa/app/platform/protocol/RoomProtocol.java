package dev.stoa.app.platform.protocol;

import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.Room;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.data.json.ObjectBuilder;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** What the JSON protocol gains on a server: the fields about the other players, and the lines that are meant for them. */
final class RoomProtocol {
    private static final String SAY = ":say ";

    private final SeatSession session;
    private final Room room;
    private Optional<State> described = Optional.empty();
    private long lastLine;
    private boolean left;

    /** What a change must touch for the match to be described again. People who come and go do not. */
    private record State(
            long turn, Optional<Seat> waitingFor, List<SeatHolder> seats, Optional<RoomView.UndoRequest> undo) {}

    RoomProtocol(SeatSession session, Room room) {
        this.session = session;
        this.room = room;
    }

    /** Carries out a line that is meant for the room, and tells whether it was one. */
    boolean take(String line) {
        switch (line) {
            case ":refuse" -> room.refuseUndo();
            case ":start" -> room.startWithBots();
            case ":leave" -> {
                room.leaveForGood();
                left = true;
            }
            default -> {
                if (!line.startsWith(SAY)) {
                    return false;
                }
                room.say(line.substring(SAY.length()));
            }
        }
        return true;
    }

    boolean hasLeft() {
        return left;
    }

    /** Whether there is something that the last answer did not have. It throws if the session has ended. */
    boolean hasNews() {
        return session.atomically(() -> {
            session.requireOpen();
            return !described.equals(Optional.of(state())) || !newChat().isEmpty();
        });
    }

    private State state() {
        RoomView view = room.view();
        return new State(
                session.runningGame().turn(), session.waitingFor(), view.match().seats(), view.undo());
    }

    private List<RoomView.Line> newChat() {
        return room.view().linesAfter(lastLine).stream()
                .filter(line -> line.speaker().isPresent())
                .toList();
    }

    private static Value playersOf(MatchListing match) {
        ObjectBuilder players = new ObjectBuilder();
        match.seats().forEach(seat -> players.with(seat.seat(), seat.occupant()));
        return players.value();
    }

    /** Adds the fields. The caller reads the session atomically. */
    void describe(ObjectBuilder answer) {
        List<RoomView.Line> chat = newChat();
        if (!chat.isEmpty()) {
            answer.each("chat", chat, line -> new ObjectBuilder()
                    .with("player", line.speaker().orElseThrow())
                    .with("text", line.text())
                    .value());
            lastLine = chat.get(chat.size() - 1).number();
        }
        if (room.isShared()) {
            State state = state();
            MatchListing match = room.view().match();
            answer.with("match", match.id())
                    .maybe("waitingFor", state.waitingFor().map(seat -> new Value.Chars(seat.name())))
                    .with("players", playersOf(match))
                    .each("present", match.present(), Value.Chars::new)
                    .maybe(
                            "deadline",
                            match.deadline()
                                    .map(time -> new Value.Chars(
                                            time.truncatedTo(ChronoUnit.SECONDS).toString())))
                    .maybe("undoAskedBy", state.undo().map(request -> new Value.Chars(request.player())));
            described = Optional.of(state);
        }
    }
}
