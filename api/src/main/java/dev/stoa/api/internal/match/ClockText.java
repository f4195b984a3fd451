package dev.stoa.api.internal.match;

import dev.stoa.api.option.OptionException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the time that a player has for a move, such as {@code 90s}, {@code 5m} or {@code 2d}. */
public final class ClockText {
    public static final String NONE = "none";

    private static final Duration LONGEST = Duration.ofDays(30);
    private static final Pattern TIME = Pattern.compile("([0-9]{1,7})([smhd]?)");

    private ClockText() {}

    /**
     * Reads a time. A number with no unit is in seconds.
     *
     * @throws OptionException if it is neither a time in range nor {@link #NONE}
     */
    public static Optional<Duration> parse(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (word.equals(NONE)) {
            return Optional.empty();
        }
        Matcher time = TIME.matcher(word);
        Duration parsed =
                time.matches() ? Duration.of(Long.parseLong(time.group(1)), unit(time.group(2))) : Duration.ZERO;
        if (parsed.isZero() || parsed.compareTo(LONGEST) > 0) {
            throw new OptionException(
                    "The clock must be 'none', or a time from 1s to 30d such as 45s, 5m, 12h or 2d, not '" + text
                            + "'.");
        }
        return Optional.of(parsed);
    }

    private static ChronoUnit unit(String letter) {
        return switch (letter) {
            case "m" -> ChronoUnit.MINUTES;
            case "h" -> ChronoUnit.HOURS;
            case "d" -> ChronoUnit.DAYS;
            default -> ChronoUnit.SECONDS;
        };
    }

    /** Writes a time exactly, in the largest unit that can. */
    public static String of(Duration time) {
        long seconds = time.toSeconds();
        for (String letter : List.of("d", "h", "m")) {
            long unit = unit(letter).getDuration().toSeconds();
            if (seconds % unit == 0) {
                return seconds / unit + letter;
            }
        }
        return seconds + "s";
    }
}
