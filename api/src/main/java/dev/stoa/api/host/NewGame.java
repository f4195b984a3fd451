package dev.stoa.api.host;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;

/**
 * A game to start.
 *
 * @param modeId the mode's id
 * @param settings values for some of its options, as {@code --set} takes them
 * @param seed the seed, or nothing to have one picked
 * @param players (since 1.1) who sits in some of its seats, as {@code --seat} takes them
 */
public record NewGame(String modeId, Map<String, String> settings, OptionalLong seed, Map<String, String> players) {
    /**
     * Copies the maps and keeps their order.
     *
     * @param modeId the mode's id
     * @param settings values for some of its options, as {@code --set} takes them
     * @param seed the seed, or nothing to have one picked
     * @param players who sits in some of its seats, as {@code --seat} takes them
     */
    public NewGame {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        players = Collections.unmodifiableMap(new LinkedHashMap<>(players));
    }

    /**
     * Seats a person first, and the default bot in any other seat.
     *
     * @param modeId the mode's id
     * @param settings values for some of its options, as {@code --set} takes them
     * @param seed the seed, or nothing to have one picked
     */
    public NewGame(String modeId, Map<String, String> settings, OptionalLong seed) {
        this(modeId, settings, seed, Map.of());
    }

    /**
     * {@return the seed of a day's game: the date in UTC, such as 20270131}
     *
     * @param now any moment of the day
     * @since 1.1
     */
    public static long dailySeed(Instant now) {
        return Long.parseLong(LocalDate.ofInstant(now, ZoneOffset.UTC).format(DateTimeFormatter.BASIC_ISO_DATE));
    }

    /**
     * {@return the same game with another seed}
     *
     * @param other the seed, or nothing to have one picked
     * @since 1.1
     */
    public NewGame withSeed(OptionalLong other) {
        return new NewGame(modeId, settings, other, players);
    }
}
