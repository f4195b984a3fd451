package dev.stoa.data.progress;

import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A high score as its file has it.
 *
 * @param time in seconds since 1970
 * @param plugins the ids of the added packs and extensions that the game had, in order
 * @param recording its name in the mode's folder of recordings
 * @param day on a server, the date of the daily game that it was, such as {@code 2027-01-31}
 */
public record StoredScore(
        long score,
        String seat,
        String headline,
        long seed,
        @Range(min = 0, max = StoredScore.LATEST) long time,
        Map<String, String> options,
        Map<String, String> players,
        @OmitEmpty List<String> plugins,
        boolean assisted,
        Optional<String> recording,
        Optional<String> day) {
    /** The end of the year 9999. Much later, a time has no date. */
    static final long LATEST = 253_402_300_799L;

    /** Whether two scores were earned on the same terms, and so are ranked together. */
    boolean competesWith(StoredScore other) {
        return day.equals(other.day)
                && options.equals(other.options)
                && players.equals(other.players)
                && plugins.equals(other.plugins);
    }
}
