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
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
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
    private final FutureTask<Boolean> writing = new FutureTask<>(this::write, true);
    private final String name;
    private volatile @Nullable String failure;

    private ScoreRecorder(ProgressFile file, String name, SeatedGame seated) {
        this.file = file;
        this.name = name;
        this.game = seated.game();
        this.players = seated.lineup().players();
        this.moves = new MoveLog(seated.moves().history(false));
        this.end = game.position();
    }

    /** Begins to record a finished game. The caller may take its last move back meanwhile. */
    static ScoreRecorder start(ProgressFile file, String name, SeatedGame seated, Executor pool) {
        ScoreRecorder recorder = new ScoreRecorder(file, name, seated);
        pool.execute(recorder.writing);
        return recorder;
    }

    /** Waits for the recording, and tries once more if that has failed. Returns why the recording is not written, if it is not. */
    Optional<String> finish() {
        writing.run(); // This does nothing unless the pool has been too busy to begin.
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
            writing.get(millis, TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            DebugLog.trace(e); // It is written when the save is next opened.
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
