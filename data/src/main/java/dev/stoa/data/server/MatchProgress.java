package dev.stoa.data.server;

import dev.stoa.api.value.Range;
import java.time.Instant;
import java.util.Optional;

/**
 * Where a match stands, so that the lobby can show it without opening the game.
 *
 * @param toMove the name of the seat to move, once every seat is taken and until the game is over
 * @param result how the game ended, as a sentence
 * @param since when it came to stand there, in milliseconds since 1970
 */
public record MatchProgress(
        long turn,
        Optional<String> toMove,
        Optional<String> result,
        @Range(min = 0, max = MatchProgress.LATEST) long since) {
    /** The end of the year 9999. */
    static final long LATEST = 253_402_300_799_000L;

    public Instant time() {
        return Instant.ofEpochMilli(since);
    }

    public MatchProgress at(Instant time) {
        return new MatchProgress(turn, toMove, result, time.toEpochMilli());
    }
}
