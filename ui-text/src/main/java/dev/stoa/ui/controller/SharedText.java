package dev.stoa.ui.controller;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.Odds;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.Seat;
import dev.stoa.ui.text.NumberText;

/** Phrases that both front ends use. */
public final class SharedText {
    private SharedText() {}

    public static final String NO_SCORES = "No scores yet. A game that keeps them adds yours when it ends.";

    /** Such as {@code Seed 7, size=8, with undo or hints}. */
    public static String terms(HighScore score) {
        return "Seed " + score.seed() + (score.setup().isEmpty() ? "" : ", " + score.setup())
                + (score.plugins().isEmpty() ? "" : ", " + plugins(score))
                + (score.assisted() ? ", with undo or hints" : "");
    }

    /** Such as {@code with giant, tolls}, or nothing for a game without plugins. */
    public static String plugins(HighScore score) {
        return score.plugins().isEmpty() ? "" : "with " + String.join(", ", score.plugins());
    }

    public static String thinking(Seat bot) {
        return capitalised(bot.name()) + " (" + bot.player() + ") is thinking…";
    }

    public static String handOver(Seat next) {
        return "Pass the keyboard to " + next.name() + ". Press Enter when nobody else is looking.";
    }

    public static String noPlugins(String folder) {
        return "No plugins yet. Put a pack or a mode's jar in " + folder + " and start Stoa again.";
    }

    public static String unsaved(String problem) {
        return "The latest turns are not saved. " + problem;
    }

    public static String pluginsIn(String folder) {
        return "Plugins in " + folder;
    }

    public static String palette(Appearance.Palette palette) {
        return switch (palette) {
            case DARK -> "dark background";
            case LIGHT -> "light background";
            case COLOUR_BLIND -> "colour-blind";
            case NONE -> "no colour";
        };
    }

    public static String state(PluginInfo plugin) {
        if (!plugin.enabled()) {
            return "off";
        }
        return plugin.problem().isPresent() ? "skipped" : "on";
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
}
