package dev.stoa.app.platform.match;

import dev.stoa.api.host.Message;
import dev.stoa.api.internal.match.Room;
import dev.stoa.app.platform.game.TurnLog;
import java.util.List;

/** An entry of a {@link MatchLog}. */
sealed interface MatchEvent {
    /** A turn was taken. Each of its messages and interludes is for everyone or for one seat. */
    record Played(TurnLog turn, boolean byBot) implements MatchEvent {}

    /** Moves were taken back, and these are the latest messages of the moves that stand. */
    record Rewound(List<Message> standing) implements MatchEvent {}

    /** Somebody has come, gone or spoken. The sessions find that in their {@link Room}. */
    record RoomChanged() implements MatchEvent {}

    /** The host has something to say, such as that a save failed. */
    record Notice(String sentence) implements MatchEvent {}

    /** The game refused its own automatic turn. This is for the session that let it run. */
    record Refused(SeatSession session, String reason) implements MatchEvent {}
}
