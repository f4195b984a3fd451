package dev.stoa.rpg.monsters;

import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Scale;

/**
 * A monster that waits on the map, or the start of one in a fight.
 *
 * @param monster the id of its entry
 * @param level the level that it is scaled to
 * @param scale what difficulty, party size and rank make of it
 * @param wounds the health that it lost in an earlier fight
 */
public record MonsterSpawn(
        String monster,
        @Range(min = 1, max = Amounts.TOP_LEVEL) int level,
        Scale scale,
        @Range(min = 0) int wounds) {
    public MonsterSpawn wounded(int health) {
        return new MonsterSpawn(monster, level, scale, health);
    }
}
