package example.diver;

import java.util.List;

/**
 * The dive as a bot reads it.
 *
 * @param seen the finds in the rows that the diver has seen
 */
public record Observation(
        int x, int y, int air, int divesLeft, int coins, int debt, List<Find> net, List<Sea.Spot> seen) {}
