package dev.stoa.rpg.world;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** As much of a map as the party has seen. */
public interface AreaView {
    int width();

    int height();

    Spot party();

    /** The ways from the party over what it has seen, up to monsters but never past them. */
    ShortestPaths routes();

    /** The same, but through the bands that hold passes. */
    ShortestPaths plans();

    /** The tiles to a goal: a safe way if there is one, or else one through bands. Empty if none is known. */
    default List<Spot> wayTo(Spot goal) {
        return routes().reaches(goal) ? routes().wayTo(goal) : plans().reaches(goal) ? plans().wayTo(goal) : List.of();
    }

    /** The bands that stand on a way, before its end. */
    default List<Site> bandsOn(List<Spot> way) {
        return way.stream()
                .limit(Math.max(0, way.size() - 1))
                .map(this::knownSite)
                .filter(site -> site != null && site.hostile())
                .toList();
    }

    /** The site that would be lost with the use of another. */
    default Optional<Site> rivalOf(Site site) {
        return site.rival().map(this::knownSite);
    }

    boolean seen(Spot spot);

    /** Whether a tile of the map has an unseen one beside it. */
    boolean isEdgeOfFog(Spot spot);

    /** Whatever lies under the fog counts as blocked. */
    Terrain knownTerrain(Spot spot);

    /** Null under the fog. */
    @Nullable
    Site knownSite(Spot spot);

    /** A new list of the sites that the party has seen. */
    List<Site> knownSites();

    /** The first market that the party has seen, from the top left. */
    Optional<Spot> market();
}
