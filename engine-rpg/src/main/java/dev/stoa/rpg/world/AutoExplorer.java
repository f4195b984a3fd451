package dev.stoa.rpg.world;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Decides where exploring leads, from nothing but what the party has seen. */
public final class AutoExplorer {
    private AutoExplorer() {}

    /**
     * The nearest site not yet visited or edge of the fog; failing those, ordinary monsters; and last the
     * boss or the exit. Null if the party is there already.
     */
    public static @Nullable Spot goal(AreaView area, Navigation navigation) {
        ShortestPaths routes = area.routes();
        Spot goal = routes.nearest(spot -> isNews(area, spot));
        if (goal == null) {
            goal = area.knownSites().stream()
                    .filter(site -> site.kind() == Site.Kind.MONSTERS && routes.reaches(site.spot()))
                    .min(Comparator.comparingInt(navigation::rank)
                            .thenComparingInt(site -> routes.stepsTo(site.spot())))
                    .map(Site::spot)
                    .orElse(null);
        }
        if (goal == null) {
            goal = routes.nearest(spot -> holds(area, spot, Site.Kind.BOSS) || holds(area, spot, Site.Kind.EXIT));
        }
        return goal == null || arrived(area, goal) ? null : goal;
    }

    /** The party stops beside monsters, and on anything else. */
    public static boolean arrived(AreaView area, Spot goal) {
        Site site = area.knownSite(goal);
        return area.party().stepsTo(goal) <= (site != null && site.hostile() ? 1 : 0);
    }

    private static boolean isNews(AreaView area, Spot spot) {
        Site site = area.knownSite(spot);
        if (site == null) {
            return area.isEdgeOfFog(spot);
        }
        return !site.visited() && (!site.hostile() || site.kind() == Site.Kind.ELITE) && !arrived(area, spot);
    }

    private static boolean holds(AreaView area, Spot spot, Site.Kind kind) {
        Site site = area.knownSite(spot);
        return site != null && site.kind() == kind;
    }
}
