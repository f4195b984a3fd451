package dev.stoa.app.simulation;

import dev.stoa.api.game.Bot;
import dev.stoa.app.match.Setup;
import java.util.Map;

/**
 * One combination of options and bot.
 *
 * @param settings the options that were set or varied, in their standard spelling; {@code bot} too, if it is varied
 */
public record Cell(Map<String, String> settings, Setup setup, String botName, Bot bot) {}
