package dev.stoa.app.platform.simulation;

import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import java.util.Map;

/**
 * One combination of options and bots.
 *
 * @param settings the options and seats that were set or varied, in their standard spelling; {@code bot} too, if it is varied
 * @param botName the bot of the seats that were not named
 */
public record SweepCell(Map<String, String> settings, ConfiguredMode setup, String botName, Lineup lineup) {
    public static final String BOT = "bot";

    /** What stands before a seat's name among the settings. */
    public static final String SEAT = "seat.";
}
