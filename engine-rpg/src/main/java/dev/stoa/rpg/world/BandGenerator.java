package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Boss;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.MonsterPool;
import dev.stoa.rpg.monsters.MonsterSpawn;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up the bands of monsters in one region. */
final class BandGenerator {
    private final Region region;
    private final Bestiary bestiary;
    private final Scenario scenario;
    private final Scale difficulty;
    private final MonsterPool pool;
    /** Those that a tag brings here from other levels. They may be met at any depth. */
    private final List<MonsterKind> guests;

    BandGenerator(Region region, Bestiary bestiary, Scenario scenario, Scale difficulty) {
        this.region = region;
        this.bestiary = bestiary;
        this.scenario = scenario;
        this.difficulty = difficulty;
        List<MonsterKind> natives = bestiary.common().stream()
                .filter(kind -> RegionWorld.livesIn(region, kind))
                .toList();
        pool = new MonsterPool(natives);
        guests = natives.stream()
                .filter(kind -> !Collections.disjoint(kind.tags(), region.tags()))
                .filter(kind -> kind.level() < region.minLevel() || kind.level() > region.maxLevel())
                .toList();
    }

    /** It has the monsters of the {@code core}, and is then as large as a band can be. */
    List<MonsterSpawn> ordinary(List<String> core, int level, boolean deep, int heroes, Dice dice) {
        int size = deep ? dice.between(region.bandSize(), Amounts.MOST_IN_A_SIDE) : region.bandSize();
        return band(core, level, core.isEmpty() ? size : Amounts.MOST_IN_A_SIDE, heroes, Scale.NONE, dice);
    }

    boolean isBoss(String monster) {
        return bestiary.isBoss(monster);
    }

    List<MonsterSpawn> elite(List<String> core, int level, int heroes, Dice dice) {
        return band(
                core, level, Amounts.MOST_IN_A_SIDE, heroes, scenario.elite().orElse(Scale.NONE), dice);
    }

    List<MonsterSpawn> boss(Boss boss, int heroes) {
        return Stream.concat(Stream.of(boss.monster()), boss.escort().stream())
                .limit(Math.min(heroes, scenario.bandLimitFor(heroes)))
                .map(id -> bestiary.foe(id, scaleFor(heroes)))
                .toList();
    }

    /** No kind comes twice until all have come once, so that names tell monsters apart. */
    private List<MonsterSpawn> band(List<String> core, int level, int size, int heroes, Scale rank, Dice dice) {
        Map<String, MonsterKind> kinds = new LinkedHashMap<>();
        guests.forEach(kind -> kinds.put(kind.id(), kind));
        for (int near = Math.max(region.minLevel(), level - 1);
                near <= Math.min(region.maxLevel(), level + 1);
                near++) {
            pool.nearest(near).forEach(kind -> kinds.put(kind.id(), kind));
        }
        List<MonsterKind> drawn = dice.shuffled(List.copyOf(kinds.values()));
        // A scenario's own monsters are what sets it apart, so every band has one, unless a pack has chosen its core.
        drawn.stream()
                .filter(kind -> core.isEmpty() && kind.collection().isPresent())
                .findFirst()
                .filter(own -> drawn.indexOf(own) >= Math.min(size, scenario.bandLimitFor(heroes)))
                .ifPresent(own -> Collections.swap(drawn, 0, drawn.indexOf(own)));
        List<String> ids = Stream.concat(
                        core.stream(), drawn.stream().map(MonsterKind::id).filter(id -> !core.contains(id)))
                .toList();
        Scale scale = scaleFor(heroes).times(rank);
        return IntStream.range(0, Math.min(size, scenario.bandLimitFor(heroes)))
                .mapToObj(place -> new MonsterSpawn(ids.get(place % ids.size()), level, scale, 0))
                .toList();
    }

    Scale scaleFor(int heroes) {
        return difficulty.times(scenario.scaleFor(heroes));
    }
}
