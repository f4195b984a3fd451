package dev.stoa.zombie.village;

import java.util.Optional;

/**
 * What the player does before a round.
 *
 * @param tool nothing, to wait
 * @param seat the person whom it is used on
 */
public record Decision(Optional<Tool> tool, int seat) {
    public static final Decision WAIT = new Decision(Optional.empty(), 0);

    /** Where the person stands once the tool is used: the same place, unless it swaps. */
    public int newPlace(Village village) {
        return village.placeAhead(village.placeOf(seat), tool.map(Tool::swap).orElse(0));
    }
}
