package dev.stoa.app.platform.match;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.app.platform.game.TurnLog;
import dev.stoa.data.recording.RecordedTurn;
import dev.stoa.data.recording.RecordingFolder;
import dev.stoa.data.recording.RecordingReader;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.text.DebugLog;
import java.util.List;
import java.util.Optional;

/** Brings a game that was resumed from its save up to the last turn of its recording, after the process was killed between two saves. */
final class RecordingRecovery {
    private RecordingRecovery() {}

    /**
     * Plays the turns that the recording has beyond the save. It plays none unless the recording passes through the save's position,
     * and it stops at damage. Returns the messages of those turns.
     */
    static List<Message> playOn(SeatedGame seated, RecordingFolder folder, String name) {
        RecentMessages told = new RecentMessages();
        GamePosition saved = seated.game().position();
        try (RecordingReader reader = RecordingReader.open(folder.file(name))) {
            if (reader.skipTo(saved)) {
                for (Optional<RecordedTurn> turn = reader.next(); turn.isPresent(); turn = reader.next()) {
                    Action.require(seated.actions(), turn.get().action());
                    TurnLog log = new TurnLog(TurnLog.Extra.NONE);
                    seated.apply(turn.get().action(), log);
                    told.addAll(log.messages());
                }
            }
        } catch (StoreException | RefusedException unusable) {
            DebugLog.trace(unusable); // The game goes on from the last turn that could be played.
        }
        return told.list();
    }
}
