package dev.stoa.ui.text;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Numbers and dates as players read them, whatever the locale. */
public final class NumberText {
    private NumberText() {}

    /** Such as {@code 12,345}. */
    public static String count(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** Such as {@code 1 game} or {@code 2 games}. */
    public static String count(long number, String noun) {
        return count(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A fraction from 0 to 1, such as {@code 24.9%}. */
    public static String percent(double fraction) {
        long tenths = Math.round(fraction * 1000);
        return tenths / 10 + "." + tenths % 10 + "%";
    }

    /** Such as {@code 2026-03-01 18:05}, in the player's time zone. */
    public static String date(Instant time, ZoneId zone) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).format(time.atZone(zone));
    }
}
