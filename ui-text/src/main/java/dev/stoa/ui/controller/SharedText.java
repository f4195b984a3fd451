package dev.stoa.ui.controller;

import dev.stoa.api.host.Odds;
import dev.stoa.api.host.Seat;
import dev.stoa.ui.text.NumberText;
import java.util.Locale;
import java.util.regex.Pattern;

/** Phrases that both front ends use. */
public final class SharedText {
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z])[A-Z](?=[a-z])");
    private static final Pattern JOINT = Pattern.compile("(?<=[A-Za-z])[-_](?=\\w)");

    private SharedText() {}

    /** Says whose move the player waits for. */
    static String waitingFor(Seat seat) {
        return seat.isHuman()
                ? "Waiting for " + seat.name() + "…"
                : capitalised(seat.name()) + " (" + seat.player() + ") is thinking…";
    }

    public static String handOver(Seat next) {
        return "Pass the keyboard to " + next.name() + ". Press Enter when nobody else is looking.";
    }

    public static String unsaved(String problem) {
        return "The latest turns are not saved. " + problem;
    }

    /** Such as {@code 2,000 games by the bot random}. */
    public static String progress(Odds.Standing standing) {
        return NumberText.count(standing.runs(), "game") + " by the bot " + standing.bot()
                + (standing.failed() > 0 ? ", " + NumberText.count(standing.failed()) + " failed" : "");
    }

    /** The 95% interval, such as {@code 23.1% to 26.8%}. */
    public static String interval(Odds.Share share) {
        return NumberText.percent(share.low()) + " to " + NumberText.percent(share.high());
    }

    /** Makes a sentence of a fragment such as {@code knows no spells}. */
    public static String sentence(String fragment) {
        String text = fragment.strip();
        if (text.isEmpty()) {
            return text;
        }
        boolean closed = ".!?".indexOf(text.charAt(text.length() - 1)) >= 0;
        return capitalised(text) + (closed ? "" : ".");
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Why something cannot be done, such as {@code Cast: knows no spells}. */
    public static String refusal(String label, String reason) {
        return label + ": " + reason;
    }

    /** A line of a checklist. */
    static String checked(boolean chosen, String label) {
        return (chosen ? "[x] " : "[ ] ") + label;
    }

    /** An id as a player reads it: {@code round-limit} and {@code roundLimit} become {@code Round limit}. */
    public static String inWords(String id) {
        String spaced = HUMP.matcher(id).replaceAll(hump -> " " + hump.group().toLowerCase(Locale.ROOT));
        return capitalised(JOINT.matcher(spaced).replaceAll(" ").replace("+", " + "));
    }
}
