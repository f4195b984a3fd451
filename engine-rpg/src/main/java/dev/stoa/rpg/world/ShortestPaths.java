package dev.stoa.rpg.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The shortest ways from one tile to all that can be reached from it. */
public final class ShortestPaths {
    private final Area area;
    private final int[] steps;
    private final List<Spot> nearestFirst = new ArrayList<>();
    private final Predicate<Spot> passable;

    private ShortestPaths(Area area, Spot start, Predicate<Spot> known, Predicate<Spot> passable) {
        this.area = area;
        this.passable = passable;
        steps = new int[area.width() * area.height()];
        Arrays.fill(steps, -1);
        steps[area.index(start)] = 0;
        nearestFirst.add(start);
        for (int next = 0; next < nearestFirst.size(); next++) {
            Spot from = nearestFirst.get(next);
            if (!passable.test(from)) {
                continue;
            }
            for (Direction direction : Direction.ALL) {
                Spot to = direction.from(from);
                if (area.open(to) && steps[area.index(to)] < 0 && known.test(to)) {
                    steps[area.index(to)] = steps[area.index(from)] + 1;
                    nearestFirst.add(to);
                }
            }
        }
    }

    /** Over every open tile, as a map maker sees them. */
    public static ShortestPaths overAll(Area area, Spot start) {
        return new ShortestPaths(area, start, spot -> true, spot -> true);
    }

    static ShortestPaths safe(Area area) {
        return new ShortestPaths(area, area.party(), area::seen, spot -> {
            Site site = area.site(spot);
            return site == null || !site.hostile();
        });
    }

    static ShortestPaths throughBands(Area area, Predicate<Spot> known) {
        return new ShortestPaths(area, area.party(), known, spot -> {
            Site site = area.site(spot);
            return site == null || !site.hostile() || site.kind() == Site.Kind.MONSTERS;
        });
    }

    public List<Spot> nearestFirst() {
        return Collections.unmodifiableList(nearestFirst);
    }

    public boolean reaches(Spot spot) {
        return area.contains(spot) && steps[area.index(spot)] >= 0;
    }

    public int stepsTo(Spot reached) {
        return steps[area.index(reached)];
    }

    public @Nullable Spot nearest(Predicate<Spot> wanted) {
        for (Spot spot : nearestFirst) {
            if (wanted.test(spot)) {
                return spot;
            }
        }
        return null;
    }

    /** The tiles to step on, ending with the goal. */
    public List<Spot> wayTo(Spot reached) {
        List<Spot> way = new ArrayList<>();
        for (Spot at = reached; stepsTo(at) > 0; at = before(at)) {
            way.add(at);
        }
        Collections.reverse(way);
        return way;
    }

    private Spot before(Spot spot) {
        for (Direction direction : Direction.ALL) {
            Spot other = direction.from(spot);
            if (reaches(other) && stepsTo(other) == stepsTo(spot) - 1 && passable.test(other)) {
                return other;
            }
        }
        throw new IllegalStateException("No way leads to " + spot);
    }
}
