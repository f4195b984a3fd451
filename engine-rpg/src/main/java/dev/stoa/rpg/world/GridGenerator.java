package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Rulebook;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** Makes a grid of blocked, market and common tiles in which every open tile can be reached. */
public final class GridGenerator {
    private static final Spot START = new Spot(0, 0);
    private static final Spot FIRST_MARKET = new Spot(1, 0);

    private final Size size;
    private final Rulebook rules;

    /** At least two tiles wide, for the start and its market. */
    public record Size(int width, int height) {}

    @Inject
    public GridGenerator(Size size, Rulebook rules) {
        this.size = size;
        this.rules = rules;
    }

    public Area make(Dice dice) {
        Area area = new Area(size.width(), size.height(), Terrain.COMMON);
        area.revealAll();
        area.set(FIRST_MARKET, Terrain.MARKET);
        List<Spot> free = new ArrayList<>(ShortestPaths.overAll(area, START).nearestFirst());
        free.removeAll(List.of(START, FIRST_MARKET));
        int blocks = share(rules.blockedTiles());
        int markets = share(rules.marketTiles()) - 1;
        for (Spot spot : dice.shuffled(free)) {
            if (blocks > 0 && canBeWalkedAround(area, spot)) {
                area.set(spot, Terrain.BLOCKED);
                blocks--;
            } else if (markets > 0) {
                area.set(spot, Terrain.MARKET);
                markets--;
            }
        }
        return area;
    }

    private int share(int percent) {
        return (size.width() * size.height() * percent + 50) / 100;
    }

    /** If the open tiles around a tile form one unbroken arc, any way through it can go around it instead. */
    private static boolean canBeWalkedAround(Area area, Spot spot) {
        int[] dx = {-1, 0, 1, 1, 1, 0, -1, -1};
        int[] dy = {-1, -1, -1, 0, 1, 1, 1, 0};
        int arcs = 0;
        boolean before = area.open(new Spot(spot.x() - 1, spot.y()));
        for (int i = 0; i < dx.length; i++) {
            boolean open = area.open(new Spot(spot.x() + dx[i], spot.y() + dy[i]));
            arcs += open && !before ? 1 : 0;
            before = open;
        }
        return arcs <= 1;
    }
}
