package dev.stoa.zombie.village;

import dev.stoa.api.value.Range;

/**
 * A tool that is at work.
 *
 * @param holder the seat of the person who has it, or for a wall, the place where it stands
 * @param lastRound the last round in which it works
 */
public record LastingEffect(String tool, @Range(min = 0) int holder, int lastRound) {}
