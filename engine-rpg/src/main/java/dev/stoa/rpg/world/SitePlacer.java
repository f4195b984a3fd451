package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.monsters.MonsterSpawn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Fills one freshly dug map: a market at the start, monsters in the passes, and the boss in the farthest room. */
final class SitePlacer {
    private final Region region;
    private final RoomGenerator.Plan plan;
    private final Area area;
    private final Comparator<Spot> byDepth;

    SitePlacer(Region region, RoomGenerator.Plan plan) {
        this.region = region;
        this.plan = plan;
        area = plan.area();
        byDepth = Comparator.comparingInt(ShortestPaths.overAll(area, area.party())::stepsTo);
    }

    void settle(BandGenerator bands, int heroes, Dice dice) {
        area.set(area.party(), Terrain.MARKET);
        List<Spot> passes = dice.shuffled(plan.passes()).stream()
                .limit(region.encounters())
                .sorted(byDepth)
                .toList();
        for (int i = 0; i < passes.size(); i++) {
            int level = levelAt(i, passes.size());
            put(
                    Site.Kind.MONSTERS,
                    passes.get(i),
                    level,
                    "",
                    bands.ordinary(level, level > region.minLevel(), heroes, dice));
        }
        List<Spot> rooms = plan.rooms().stream().sorted(byDepth).toList();
        put(Site.Kind.BOSS, rooms.get(rooms.size() - 1), region.maxLevel(), region.bossLine(), bands.boss(heroes));
        List<Spot> between = rooms.subList(1, rooms.size() - 1);
        dice.shuffled(between).stream().limit(region.elites()).forEach(room -> {
            int level = Math.max(
                    levelAt(between.indexOf(room), between.size()), (region.minLevel() + region.maxLevel()) / 2);
            put(Site.Kind.ELITE, room, level, "", bands.elite(level, heroes, dice));
        });
        furnish(between, dice);
    }

    /** Shrines are spaced evenly, the last one deepest, so that the party can always rest before the boss. */
    private void furnish(List<Spot> rooms, Dice dice) {
        for (int i = 1; i <= region.shrines(); i++) {
            place(Site.Kind.SHRINE, rooms, (rooms.size() - 1) * i / region.shrines(), "", dice);
        }
        for (int i = 0; i < region.chests(); i++) {
            place(Site.Kind.CHEST, rooms, dice.below(rooms.size()), "", dice);
        }
        region.landmarks().forEach(line -> place(Site.Kind.LANDMARK, rooms, dice.below(rooms.size()), line, dice));
    }

    private void place(Site.Kind kind, List<Spot> rooms, int room, String line, Dice dice) {
        Spot middle = rooms.get(room);
        List<Spot> free = new ArrayList<>();
        for (Spot offset : List.of(
                new Spot(-2, 0), new Spot(2, 0), new Spot(-1, -1), new Spot(1, -1), new Spot(-1, 1), new Spot(1, 1))) {
            Spot spot = new Spot(middle.x() + offset.x(), middle.y() + offset.y());
            if (area.open(spot) && area.site(spot) == null) {
                free.add(spot);
            }
        }
        if (!free.isEmpty()) {
            put(kind, dice.pick(free), levelAt(room, rooms.size()), line, List.of());
        }
    }

    private int levelAt(int rank, int count) {
        return region.minLevel() + (region.maxLevel() - region.minLevel() + 1) * rank / count;
    }

    private void put(Site.Kind kind, Spot spot, int level, String line, List<MonsterSpawn> spawns) {
        area.put(new Site(kind, spot, level, line, spawns, false));
    }
}
