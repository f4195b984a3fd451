package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Digs a region's rooms and passes. The map is cut into sectors that share their walls, with a room in each. A pass is
 * the only gap in the wall between two sectors, so that monsters who stand in it bar the way.
 */
public final class RoomGenerator {
    /** Four by three sectors of this size fit the smallest screen. */
    private static final int SECTOR_WIDTH = 11;

    private static final int SECTOR_HEIGHT = 5;

    /** A dug map, with the party in its first room. A room is given by its middle, which has floor all around. */
    public record Plan(Area area, List<Spot> rooms, List<Spot> passes, List<Link> links) {}

    /** The two rooms that the pass in the same place joins, by their places. */
    public record Link(int from, int to) {}

    public Plan dig(Region region, Dice dice) {
        int columns = region.columns();
        Area area = new Area(columns * SECTOR_WIDTH + 1, region.rows() * SECTOR_HEIGHT + 1, Terrain.BLOCKED);
        List<Spot> rooms = new ArrayList<>();
        for (int sector = 0; sector < columns * region.rows(); sector++) {
            rooms.add(digRoom(area, sector % columns * SECTOR_WIDTH, sector / columns * SECTOR_HEIGHT, dice));
        }
        List<Spot> passes = new ArrayList<>();
        List<Link> links = links(region, dice);
        for (Link link : links) {
            passes.add(digPass(area, rooms.get(link.from()), rooms.get(link.to()), dice));
        }
        area.placeParty(rooms.get(dice.below(region.rows()) * columns));
        return new Plan(area, rooms, passes, links);
    }

    /** Lifts the fog from the party's sector, or from both sides of the pass that it stands in. */
    public void look(Area area) {
        reveal(area, area.party());
    }

    /** Also lifts it from the sectors to which a pass leads from there. */
    public void lookAhead(Area area) {
        Spot at = area.party();
        for (int y = (at.y() - 1) / SECTOR_HEIGHT * SECTOR_HEIGHT;
                y <= (at.y() / SECTOR_HEIGHT + 1) * SECTOR_HEIGHT;
                y++) {
            for (int x = (at.x() - 1) / SECTOR_WIDTH * SECTOR_WIDTH;
                    x <= (at.x() / SECTOR_WIDTH + 1) * SECTOR_WIDTH;
                    x++) {
                if ((x % SECTOR_WIDTH == 0 || y % SECTOR_HEIGHT == 0) && area.open(new Spot(x, y))) {
                    reveal(area, new Spot(x, y));
                }
            }
        }
        look(area);
    }

    private static void reveal(Area area, Spot at) {
        area.reveal(
                (at.x() - 1) / SECTOR_WIDTH * SECTOR_WIDTH,
                (at.y() - 1) / SECTOR_HEIGHT * SECTOR_HEIGHT,
                (at.x() / SECTOR_WIDTH + 1) * SECTOR_WIDTH,
                (at.y() / SECTOR_HEIGHT + 1) * SECTOR_HEIGHT);
    }

    private static Spot digRoom(Area area, int wallX, int wallY, Dice dice) {
        int width = dice.between(5, SECTOR_WIDTH - 2);
        int height = dice.between(3, SECTOR_HEIGHT - 1);
        int left = wallX + dice.between(1, SECTOR_WIDTH - width);
        int top = wallY + dice.between(1, SECTOR_HEIGHT - height);
        boolean rounded = dice.chance(50);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean corner = (x == 0 || x == width - 1) && (y == 0 || y == height - 1);
                if (!rounded || !corner) {
                    area.set(new Spot(left + x, top + y), Terrain.COMMON);
                }
            }
        }
        return new Spot(left + width / 2, top + dice.between(1, height - 2));
    }

    /** A random tree that joins all sectors, by Kruskal's method, and a few links more. */
    private static List<Link> links(Region region, Dice dice) {
        int columns = region.columns();
        int[] group = IntStream.range(0, columns * region.rows()).toArray();
        List<Link> possible = new ArrayList<>();
        for (int sector = 0; sector < group.length; sector++) {
            if (sector % columns < columns - 1) {
                possible.add(new Link(sector, sector + 1));
            }
            if (sector + columns < group.length) {
                possible.add(new Link(sector, sector + columns));
            }
        }
        List<Link> links = new ArrayList<>();
        int loops = region.loops();
        for (Link link : dice.shuffled(possible)) {
            int kept = group[link.from()];
            int merged = group[link.to()];
            if (kept != merged || loops-- > 0) {
                links.add(link);
                Arrays.setAll(group, sector -> group[sector] == merged ? kept : group[sector]);
            }
        }
        return links;
    }

    /** Takes a room and its neighbour to the east or the south, and returns the gap in the wall between them. */
    private static Spot digPass(Area area, Spot from, Spot to, Dice dice) {
        boolean eastward = from.y() / SECTOR_HEIGHT == to.y() / SECTOR_HEIGHT;
        int wallX = to.x() / SECTOR_WIDTH * SECTOR_WIDTH;
        int wallY = to.y() / SECTOR_HEIGHT * SECTOR_HEIGHT;
        Spot gap = eastward
                ? new Spot(wallX, wallY + dice.between(2, SECTOR_HEIGHT - 2))
                : new Spot(wallX + dice.between(3, SECTOR_WIDTH - 3), wallY);
        for (Spot room : List.of(from, to)) {
            Spot bend = eastward ? new Spot(room.x(), gap.y()) : new Spot(gap.x(), room.y());
            digLine(area, gap, bend);
            digLine(area, bend, room);
        }
        return gap;
    }

    private static void digLine(Area area, Spot from, Spot to) {
        for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
            for (int x = Math.min(from.x(), to.x()); x <= Math.max(from.x(), to.x()); x++) {
                area.set(new Spot(x, y), Terrain.COMMON);
            }
        }
    }
}
