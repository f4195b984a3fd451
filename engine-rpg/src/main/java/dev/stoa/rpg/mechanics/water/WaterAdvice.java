package dev.stoa.rpg.mechanics.water;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.List;

/** What bots make of water. The weights are opinions. */
public record WaterAdvice(Water water) {
    /** A way is about this much longer than the rows and columns between its ends. */
    private static final double WINDING = 1.3;
    /** The steps without water that are borne for a prize. Half as many are kept in hand for the boss. */
    private static final int DRY_STEPS = 6;

    @Inject
    public WaterAdvice {}

    /** The percentage of what it can carry that the party has. */
    public int percent(AdventureView game) {
        return 100 * water.in(game) / water.capacity();
    }

    /** The percentage by which one more unit would make the party stronger, in any scenario. */
    public static double worthOfOne(AdventureView game) {
        int capacity = game.scenario().road().map(game.tier()::water).orElse(0);
        return game.setup().water().left(game).orElse(0) * 2 < capacity ? 0.3 : 0.22;
    }

    /** Whether the water lasts to a goal, and from there to more water or to the region's end. */
    public boolean isAffordable(AdventureView game, Site goal, int steps, List<Site> sites, Site end) {
        if (steps == 0 || refills(goal)) {
            return true;
        }
        return sites.stream()
                .filter(site -> site.equals(end) || refills(site))
                .anyMatch(next -> steps + WINDING * next.spot().stepsTo(goal.spot())
                        <= water.in(game) + (goal.hostile() ? 0 : next.hostile() ? -DRY_STEPS / 2 : DRY_STEPS));
    }

    private static boolean refills(Site site) {
        return site.kind() == Site.Kind.WELL || (site.kind() == Site.Kind.MARKET && !site.visited());
    }
}
