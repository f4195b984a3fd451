package dev.stoa.app.platform.simulation;

import dev.stoa.api.game.Bot;
import dev.stoa.app.platform.game.ConfiguredMode;
import java.util.Map;

/**
 * One combination of options and bot.
 *
 * @param settings the options that were set or varied, in their standard spelling; {@code bot} too, if it is varied
 */
public record SweepCell(Map<String, String> settings, ConfiguredMode setup, String botName, Bot bot) {
    public static final String BOT = "bot";
}
