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

    boolean seen(Spot spot);

    /** Whatever lies under the fog counts as blocked. */
    Terrain knownTerrain(Spot spot);

    /** Null under the fog. */
    @Nullable
    Site knownSite(Spot spot);

    /** The sites that the party has seen. */
    List<Site> knownSites();

    /** The first market that the party has seen, from the top left. */
    Optional<Spot> market();
}
