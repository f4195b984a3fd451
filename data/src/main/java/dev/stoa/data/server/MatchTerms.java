package dev.stoa.data.server;

import dev.stoa.api.value.Range;
import java.time.Duration;
import java.util.Optional;

/**
 * What is settled when a match is created.
 *
 * @param title the title of its mode
 * @param bot the bot that takes a seat which is left to one
 * @param clockSeconds the time for each move, or 0 for no clock
 */
public record MatchTerms(
        String modeId,
        String title,
        String bot,
        @Range(min = 0, max = Integer.MAX_VALUE) int clockSeconds) {
    public Optional<Duration> clock() {
        return Optional.of(Duration.ofSeconds(clockSeconds)).filter(time -> !time.isZero());
    }
}
