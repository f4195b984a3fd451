package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Boss;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.monsters.MonsterSpawn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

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
        List<Spot> passes = byDepth(
                dice.shuffled(plan.passes()).stream().limit(region.encounters()).toList());
        for (int i = 0; i < passes.size(); i++) {
            int level = levelAt(i, passes.size());
            put(
                    Site.Kind.MONSTERS,
                    passes.get(i),
                    level,
                    "",
                    bands.ordinary(List.of(), level, level > region.minLevel(), heroes, dice));
        }
        List<Spot> rooms = byDepth(plan.rooms());
        put(
                Site.Kind.BOSS,
                rooms.get(rooms.size() - 1),
                region.maxLevel(),
                region.bossLine(),
                bands.boss(Boss.of(region), heroes));
        List<Spot> between = rooms.subList(1, rooms.size() - 1);
        dice.shuffled(between).stream().limit(region.elites()).forEach(room -> {
            int level = eliteLevelAt(between.indexOf(room), between.size());
            put(Site.Kind.ELITE, room, level, "", bands.elite(List.of(), level, heroes, dice));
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

    List<Spot> byDepth(List<Spot> spots) {
        return spots.stream().sorted(byDepth).toList();
    }

    /** Gives the site, unless the room is full. */
    Optional<Site> place(Site.Kind kind, List<Spot> rooms, int room, String line, Dice dice) {
        Spot middle = rooms.get(room);
        List<Spot> free = new ArrayList<>();
        for (Spot offset : List.of(
                new Spot(-2, 0), new Spot(2, 0), new Spot(-1, -1), new Spot(1, -1), new Spot(-1, 1), new Spot(1, 1))) {
            Spot spot = new Spot(middle.x() + offset.x(), middle.y() + offset.y());
            if (area.open(spot) && area.site(spot) == null) {
                free.add(spot);
            }
        }
        return free.isEmpty()
                ? Optional.empty()
                : Optional.of(put(kind, dice.pick(free), levelAt(room, rooms.size()), line, List.of()));
    }

    int eliteLevelAt(int rank, int count) {
        return Math.max(levelAt(rank, count), (region.minLevel() + region.maxLevel()) / 2);
    }

    int levelAt(int rank, int count) {
        return region.minLevel() + (region.maxLevel() - region.minLevel() + 1) * rank / count;
    }

    Site put(Site.Kind kind, Spot spot, int level, String line, List<MonsterSpawn> spawns) {
        Site site = new Site(kind, spot, level, line, spawns, false);
        area.put(site);
        return site;
    }
}
