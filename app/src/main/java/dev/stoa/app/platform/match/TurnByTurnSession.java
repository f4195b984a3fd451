package dev.stoa.app.platform.match;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Session;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.SeatView;
import java.util.List;

/** Serves callers that take one turn at a time and read no views: those of the released {@link Session}, and the JSON protocol. */
public interface TurnByTurnSession extends MatchSession {
    /** Takes a turn in the present position, for a caller that has not chosen from a {@link SeatView}. */
    void move(String actionId);

    /** Waits while the match takes some turns of bots. Their messages stay for {@link #takeMessages}. */
    void runBots(long limit);

    /** Returns what the viewer has not been told yet. */
    List<Message> takeMessages();

    @Override
    default List<Message> apply(String actionId) {
        move(actionId);
        return takeMessages();
    }

    @Override
    default List<Message> applyBotMove() {
        if (botToMove().isEmpty()) {
            throw new RefusedException("No bot is to move.");
        }
        runBots(1);
        return takeMessages();
    }

    @Override
    default void undo() {
        takeBack();
        takeMessages(); // Such a caller reads the recent messages again, and finds them there.
    }
}
