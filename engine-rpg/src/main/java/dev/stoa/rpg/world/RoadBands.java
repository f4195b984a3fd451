package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.RoadBand;
import dev.stoa.rpg.monsters.MonsterSpawn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Makes up the bands of a region on a road: no two alike, and some led by a monster with an affix.
 *
 * @param written the bands that packs have written
 * @param affixChance that of an ordinary band, in percent
 */
record RoadBands(BandGenerator generator, List<RoadBand> written, List<Condition> affixes, int affixChance) {
    /** A region with few monsters has only so many different bands. */
    private static final int TRIES = 20;

    List<MonsterSpawn> ordinary(int level, boolean deep, int heroes, Set<Set<String>> placed, Dice dice) {
        List<String> core = core(level, placed, dice);
        List<MonsterSpawn> band = unlike(placed, () -> generator.ordinary(core, level, deep, heroes, dice));
        return dice.chance(affixChance) ? withAffix(band, dice) : band;
    }

    List<MonsterSpawn> elite(int level, int heroes, Set<Set<String>> placed, Dice dice) {
        List<String> core = core(level, placed, dice);
        return withAffix(unlike(placed, () -> generator.elite(core, level, heroes, dice)), dice);
    }

    /** The monsters of a written band, of those that the map has least often so far; none if the level has no such band. */
    private List<String> core(int level, Set<Set<String>> placed, Dice dice) {
        List<List<String>> fitting = written.stream()
                .filter(band -> band.minLevel() <= level && level <= band.maxLevel())
                .map(RoadBand::monsters)
                .filter(monsters -> !generator.isBoss(monsters.get(0)))
                .toList();
        return fitting.isEmpty()
                ? List.of()
                : Collections.min(dice.shuffled(fitting), Comparator.comparingLong(monsters -> placed.stream()
                        .filter(band -> band.containsAll(monsters))
                        .count()));
    }

    private static List<MonsterSpawn> unlike(Set<Set<String>> placed, Supplier<List<MonsterSpawn>> draw) {
        List<MonsterSpawn> band = draw.get();
        for (int tries = 1;
                tries < TRIES
                        && !placed.add(band.stream().map(MonsterSpawn::monster).collect(Collectors.toSet()));
                tries++) {
            band = draw.get();
        }
        return band;
    }

    private List<MonsterSpawn> withAffix(List<MonsterSpawn> band, Dice dice) {
        List<MonsterSpawn> led = new ArrayList<>(band);
        if (!affixes.isEmpty()) {
            led.set(0, band.get(0).withAffix(dice.pick(affixes)));
        }
        return led;
    }
}
