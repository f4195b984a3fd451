package dev.stoa.data.save;

import dev.stoa.api.host.Message;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import java.util.List;
import java.util.Optional;

/**
 * A saved game.
 *
 * @param summary where the game stands, for lists
 * @param recording the recording that goes on with the game: a name in the recordings folder, or an absolute path
 * @param messages the end of the log
 * @param packs the ids of the added packs that the game's content came from
 */
public record Save(
        String summary,
        boolean finished,
        Optional<String> recording,
        List<Message> messages,
        GamePosition position,
        MoveHistory history,
        GameOrigin origin,
        List<String> packs) {
    Save withMoves(List<MoveHistory.Move> moves) {
        return new Save(
                summary,
                finished,
                recording,
                messages,
                position,
                new MoveHistory(moves, history.assisted(), history.resultPending(), history.hinted()),
                origin,
                packs);
    }
}
