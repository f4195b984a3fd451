package dev.stoa.app.platform.match;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import java.util.List;
import java.util.Optional;

/** Where a match keeps its save, its recording and its result. The defaults keep nothing. */
interface MatchStore {
    MatchStore NONE = new MatchStore() {};

    default void afterTurn(String actionId, List<Message> messages) {}

    /** Refuses an undo that a file could not follow. */
    default void requireRewindable() {}

    default void afterUndo() {}

    /** Has the game saved in the background. */
    default void save() {}

    /** Waits until the latest turn and any result are on the disk, and returns why they are not, if they are not. */
    default Optional<String> saveNow() {
        return Optional.empty();
    }

    /** Why the last attempt to write failed, if it did. It needs no lock, so a slow turn does not keep a frame waiting. */
    default Optional<String> saveProblem() {
        return Optional.empty();
    }

    default Optional<String> saveName() {
        return Optional.empty();
    }

    /** Whether the game is over and its result is still to be stored. */
    default boolean isResultPending() {
        return false;
    }

    /** The places among the high scores that the game has earned. */
    default List<HighScore> highScores() {
        return List.of();
    }

    /** Writes what is left and releases the files. It throws a {@link HostException} if something is not saved. */
    default void close() {}

    /** Writes the last save that was offered and releases the files, without the match's lock, which a mode that hangs is holding. */
    default void abandon() {}
}
