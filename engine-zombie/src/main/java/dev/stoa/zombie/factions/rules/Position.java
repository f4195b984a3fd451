package dev.stoa.zombie.factions.rules;

import dev.stoa.zombie.village.RollTable;
import dev.stoa.zombie.village.Village;

/**
 * A game between two turns. Immutable.
 *
 * @param village an empty place holds a person with no health. Its bag has the tools of all the factions
 * @param placed how many persons have been placed
 * @param acted how many seats have had their turn before the coming round, or been skipped
 * @param rolls those of the coming round, and of no other; none until all are placed
 */
public record Position(Village village, int placed, int acted, RollTable rolls) {
    public boolean isPlacing() {
        return placed < Contest.PLACES;
    }
}
