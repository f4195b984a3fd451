package dev.stoa.api.internal.match;

import dev.stoa.api.host.HighScore;
import java.time.LocalDate;
import java.util.Optional;

/**
 * A high score on a server. Its rank is among all the players.
 *
 * @param day the day whose daily game it was, if it was one
 */
public record NamedScore(String player, Optional<LocalDate> day, HighScore score) {}
