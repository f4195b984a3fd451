package dev.stoa.app.platform.match;

import dev.stoa.api.host.HostException;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.progress.ProgressFile;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.recording.RecordingWriter;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.text.DebugLog;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Makes the recording of a high score whose game has none to copy. It plays the game again, in the background. */
final class ScoreRecorder {
    /** How long a signal lets it go on. What is then unfinished is written when the save is next opened. */
    private static final long EXIT_WAIT_MILLIS = 5000;

    private final ProgressFile file;
    private final RunningGame game;
    private final Map<String, String> players;
    private final MoveLog moves;
    private final GamePosition end;
    private final CountDownLatch done = new CountDownLatch(1);
    private final String name;
    private volatile @Nullable String failure;

    private ScoreRecorder(ProgressFile file, String name, SeatedGame table) {
        this.file = file;
        this.name = name;
        this.game = table.game();
        this.players = table.lineup().players();
        this.moves = new MoveLog(table.moves().history(false));
        this.end = game.position();
    }

    /** Begins to record a finished game. The caller may take its last move back meanwhile. */
    static ScoreRecorder start(ProgressFile file, String name, SeatedGame table, Executor pool) {
        ScoreRecorder recorder = new ScoreRecorder(file, name, table);
        pool.execute(() -> {
            try {
                recorder.write();
            } finally {
                recorder.done.countDown();
            }
        });
        return recorder;
    }

    /** Waits for the recording, and tries once more if that has failed. Returns why the recording is not written, if it is not. */
    Optional<String> finish() {
        await(Long.MAX_VALUE);
        if (failure != null) {
            write();
        }
        return Optional.ofNullable(failure);
    }

    void awaitBeforeExit() {
        await(EXIT_WAIT_MILLIS);
    }

    private void await(long millis) {
        try {
            done.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void write() {
        try {
            file.record(name, this::replayInto);
            failure = null;
        } catch (StoreException e) {
            failure = "The score has no recording yet. " + e.sentence();
        } catch (HostException modeFailed) {
            DebugLog.trace(modeFailed); // The mode cannot play its own game again, so the score has no recording.
            failure = null;
        }
    }

    private boolean replayInto(Path draft) throws StoreException {
        RunningGame fresh = MoveLog.restart(game);
        RecordingHeader header =
                RecordingHeader.of(fresh.origin().withPlayers(players), fresh.position(), Optional.empty());
        try (RecordingWriter writer = RecordingWriter.overwrite(draft, header)) {
            return moves.leadsTo(
                    end, fresh, (played, actionId, messages) -> writer.write(played.recorded(actionId, messages)));
        }
    }
}
