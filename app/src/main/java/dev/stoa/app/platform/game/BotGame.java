package dev.stoa.app.platform.game;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.HostException;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.recording.RecordingWriter;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game that bots play with all its messages, to its end or to a limit. {@link BotRunner#playOut} is the silent, faster way. */
public final class BotGame {
    private final RunningGame game;
    private final Lineup lineup;
    private final BotRunner bots;

    /** Follows a game, and may keep it going or stop it when a bot fails. */
    public interface Observer {
        Observer NONE = new Observer() {};

        /** What each turn's log is to keep beside the messages. */
        default TurnLog.Extra extra() {
            return TurnLog.Extra.NONE;
        }

        default void turnTaken(String action, TurnLog log) {}

        /** If this returns, the turn is tried again. */
        default void turnFailed(HostException failure) {
            throw failure;
        }

        /** The result of a game that is to stop before its end. */
        default Optional<String> stoppedAs() {
            return Optional.empty();
        }
    }

    public BotGame(RunningGame game, Lineup lineup, BotRunner bots) {
        this.game = game;
        this.lineup = lineup;
        this.bots = bots;
    }

    /** Plays, unless the thread is interrupted. However the game ends, the bots in other processes are told. */
    public void play(long maxTurns, Optional<Path> recordTo, Observer observer) throws StoreException {
        String result = BotRunner.UNFINISHED;
        try (RecordingWriter recording = recordTo.isEmpty() ? null : startRecording(recordTo.get())) {
            while (game.outcome().isEmpty()
                    && game.turn() < maxTurns
                    && observer.stoppedAs().isEmpty()
                    && !Thread.currentThread().isInterrupted()) {
                takeTurn(recording, observer);
            }
            result = game.outcome().map(Outcome::result).or(observer::stoppedAs).orElse(result);
        } finally {
            bots.leave(game, result);
        }
    }

    private RecordingWriter startRecording(Path file) throws StoreException {
        return RecordingWriter.create(
                file,
                RecordingHeader.of(game.origin().withPlayers(lineup.players()), game.position(), Optional.empty()));
    }

    private void takeTurn(@Nullable RecordingWriter recording, Observer observer) throws StoreException {
        TurnLog log = new TurnLog(observer.extra());
        String action;
        try {
            action = bots.takeTurn(game, log);
        } catch (HostException e) {
            observer.turnFailed(e);
            return;
        }
        observer.turnTaken(action, log);
        if (recording != null) {
            recording.write(game.recorded(action, log.messages()));
        }
    }
}
