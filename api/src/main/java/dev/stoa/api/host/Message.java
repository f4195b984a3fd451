package dev.stoa.api.host;

import dev.stoa.api.view.Style;

/**
 * A line of a game's log.
 *
 * @param text what happened
 * @param style what it means for the player
 */
public record Message(String text, Style style) {}
