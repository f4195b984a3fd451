package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Boss;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Road;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Fills one freshly dug map of a road. The boss, the wells and the markets are known from afar. */
final class RoadPlacer {
    private final Region region;
    private final RoomGenerator.Plan plan;
    private final Area area;
    private final Dice dice;
    private final SitePlacer placer;
    private final Spot bossRoom;

    /** The rooms between the first and the boss's, by depth, and how many prizes each has. */
    private final List<Spot> rooms;

    private final int[] prizes;

    RoadPlacer(Region region, RoomGenerator.Plan plan, Dice dice) {
        this.region = region;
        this.plan = plan;
        this.dice = dice;
        area = plan.area();
        placer = new SitePlacer(region, plan);
        List<Spot> all = placer.byDepth(plan.rooms());
        bossRoom = all.get(all.size() - 1);
        rooms = all.subList(1, all.size() - 1);
        prizes = new int[rooms.size()];
    }

    Spot bossRoom() {
        return bossRoom;
    }

    void placeMonsters(RoadBands bands, Boss boss, int heroes) {
        Set<Set<String>> placed = new HashSet<>();
        List<Spot> passes = placer.byDepth(plan.passes());
        for (int i = 0; i < passes.size(); i++) {
            int level = placer.levelAt(i, passes.size());
            placer.put(
                    Site.Kind.MONSTERS,
                    passes.get(i),
                    level,
                    "",
                    bands.ordinary(level, level > region.minLevel(), heroes, placed, dice));
        }
        chart(placer.put(
                Site.Kind.BOSS,
                bossRoom,
                region.maxLevel(),
                boss.line(),
                bands.generator().boss(boss.among(bands.written()), heroes)));
        for (int i = 0; i < Math.min(region.elites(), rooms.size()); i++) {
            int room = emptiestRoom();
            int level = placer.eliteLevelAt(room, rooms.size());
            placer.put(Site.Kind.ELITE, rooms.get(room), level, "", bands.elite(level, heroes, placed, dice));
            prizes[room]++;
        }
    }

    /** Water and rest are spread by depth. The other prizes then go where there are fewest, and a room with none gets a chest. */
    void placePrizes(Road road, List<String> events, List<String> loot) {
        openMarket(placer.put(Site.Kind.MARKET, area.party(), region.minLevel(), "", List.of()));
        for (int i = 1; i <= road.markets(); i++) {
            place(Site.Kind.MARKET, onTheWay(i, road.markets())).ifPresent(this::openMarket);
        }
        for (int i = 1; i <= road.wells(); i++) {
            place(Site.Kind.WELL, rooms.size() * i / (road.wells() + 2)).ifPresent(this::chart);
        }
        for (int i = 1; i <= region.shrines(); i++) {
            place(Site.Kind.SHRINE, (rooms.size() - 1) * i / region.shrines());
        }
        events.forEach(event ->
                place(Site.Kind.LANDMARK, emptiestRoom()).ifPresent(site -> area.put(site.holding(List.of(event)))));
        for (int i = 0; i < region.chests() || IntStream.of(prizes).anyMatch(count -> count == 0); i++) {
            place(Site.Kind.CHEST, emptiestRoom())
                    .filter(any -> !loot.isEmpty())
                    .ifPresent(site -> area.put(site.holding(List.of(dice.pick(loot)))));
        }
        List<Spot> places = placer.byDepth(area.sites().stream()
                .filter(site -> site.kind() != Site.Kind.MONSTERS)
                .map(Site::spot)
                .toList());
        area.sites().forEach(site -> area.put(site.numbered(places.indexOf(site.spot()) + 1)));
        region.landmarks()
                .forEach(line -> placer.place(Site.Kind.LANDMARK, rooms, dice.below(rooms.size()), line, dice));
    }

    /** One of some rooms on the shortest way to the boss, the last at two thirds of it. */
    private int onTheWay(int which, int count) {
        List<Spot> way = ShortestPaths.overAll(area, area.party()).wayTo(bossRoom);
        Spot stop = way.get(way.size() * 2 * which / (3 * count));
        ShortestPaths fromStop = ShortestPaths.overAll(area, stop);
        return rooms.indexOf(Collections.min(rooms, Comparator.comparingInt(fromStop::stepsTo)));
    }

    private Optional<Site> place(Site.Kind kind, int room) {
        prizes[room]++;
        return placer.place(kind, rooms, room, "", dice);
    }

    private int emptiestRoom() {
        return Collections.min(
                dice.shuffled(IntStream.range(0, prizes.length).boxed().toList()),
                Comparator.comparingInt(room -> prizes[room]));
    }

    private void openMarket(Site site) {
        area.set(site.spot(), Terrain.MARKET);
        chart(site);
    }

    private void chart(Site site) {
        area.reveal(
                site.spot().x(), site.spot().y(), site.spot().x(), site.spot().y());
    }
}
