package dev.stoa.rpg.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The shortest ways from one tile to all that can be reached from it, by a breadth-first search. Inside, a tile is its index in the area. */
public final class ShortestPaths {
    private final Area area;
    /** By tile, and 0 for one that is not reached. The start has 1. */
    private final int[] depth;

    private final int[] nearestFirst;
    private final Predicate<Site> bars;
    private int reached;

    private ShortestPaths(Area area, Spot start, boolean onlySeen, Predicate<Site> bars) {
        this.area = area;
        this.bars = bars;
        int width = area.width();
        depth = new int[width * area.height()];
        nearestFirst = new int[depth.length];
        nearestFirst[reached++] = area.index(start);
        depth[area.index(start)] = 1;
        for (int next = 0; next < reached; next++) {
            int from = nearestFirst[next];
            if (isPassable(from)) {
                int column = from % width;
                // The order is that of Direction, which decides between ways of the same length.
                visit(from, from - width, from >= width, onlySeen);
                visit(from, from + width, from + width < depth.length, onlySeen);
                visit(from, from - 1, column > 0, onlySeen);
                visit(from, from + 1, column < width - 1, onlySeen);
            }
        }
    }

    private void visit(int from, int to, boolean onTheMap, boolean onlySeen) {
        if (onTheMap && depth[to] == 0 && area.isOpen(to, onlySeen)) {
            depth[to] = depth[from] + 1;
            nearestFirst[reached++] = to;
        }
    }

    private boolean isPassable(int tile) {
        Site site = area.siteAt(tile);
        return site == null || !bars.test(site);
    }

    /** Over every open tile, as a map maker sees them. */
    public static ShortestPaths overAll(Area area, Spot start) {
        return new ShortestPaths(area, start, false, site -> false);
    }

    static ShortestPaths safe(Area area) {
        return new ShortestPaths(area, area.party(), true, Site::hostile);
    }

    static ShortestPaths throughBands(Area area, boolean onlySeen) {
        return new ShortestPaths(
                area, area.party(), onlySeen, site -> site.hostile() && site.kind() != Site.Kind.MONSTERS);
    }

    public List<Spot> nearestFirst() {
        return Arrays.stream(nearestFirst, 0, reached).mapToObj(area::spot).toList();
    }

    public boolean reaches(Spot spot) {
        return area.contains(spot) && depth[area.index(spot)] > 0;
    }

    public int stepsTo(Spot goal) {
        return depth[area.index(goal)] - 1;
    }

    /** The nearest wanted tile among those that have a site or a market, or lie at the edge of the fog. */
    public @Nullable Spot nearest(Predicate<Spot> wanted) {
        for (int next = 0; next < reached; next++) {
            if (area.isNotable(nearestFirst[next]) && wanted.test(area.spot(nearestFirst[next]))) {
                return area.spot(nearestFirst[next]);
            }
        }
        return null;
    }

    /** The tiles to step on, ending with a goal that is reached. */
    public List<Spot> wayTo(Spot goal) {
        List<Spot> way = new ArrayList<>();
        for (Spot at = goal; stepsTo(at) > 0; at = before(at)) {
            way.add(at);
        }
        Collections.reverse(way);
        return way;
    }

    private Spot before(Spot spot) {
        for (Direction direction : Direction.ALL) {
            Spot other = direction.from(spot);
            if (reaches(other) && stepsTo(other) == stepsTo(spot) - 1 && isPassable(area.index(other))) {
                return other;
            }
        }
        throw new IllegalStateException("No way leads to " + spot);
    }
}
