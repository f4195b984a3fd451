package dev.stoa.app.platform.match;

import dev.stoa.app.platform.game.Supervisor;
import dev.stoa.app.platform.home.PlayerData;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What differs when a match is on a server. The defaults are those of local play. */
public interface Hosting {
    Hosting LOCAL = new Hosting() {};

    /** Returns the lock for a match that is being opened. A server, which may break it, must give the same one at each call. */
    default MatchLock lock() {
        return new MatchLock(Supervisor.NONE);
    }

    /**
     * Returns whether the recording serves as a write-ahead log. It has each turn before anyone can see that turn, so the save
     * is written only now and then, and a game that is resumed is played on to the end of its recording.
     */
    default boolean recoversFromRecording() {
        return false;
    }

    /** Returns the players whose profiles and scores get the result, each with their seats. */
    default Map<PlayerData, List<Integer>> resultOwners(PlayerData starter, List<Integer> people) {
        return Map.of(starter, people);
    }

    /** Returns the day whose list a score belongs in, if daily games have lists of their own and this seed is one's. */
    default Optional<LocalDate> dailyList(long seed) {
        return Optional.empty();
    }

    /** Is called under the lock whenever the game has moved on or failed. */
    default void changed() {}
}
