package dev.stoa.rpg.monsters;

import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Scale;
import java.util.Optional;

/**
 * A monster that waits on the map, or the start of one in a fight.
 *
 * @param monster the id of its entry
 * @param level the level that it is scaled to
 * @param scale what difficulty, party size and rank make of it
 * @param wounds the health that it lost in an earlier fight
 * @param affix the id of a condition that it has for good
 */
public record MonsterSpawn(
        String monster,
        @Range(min = 1, max = Amounts.TOP_LEVEL) int level,
        Scale scale,
        @Range(min = 0) int wounds,
        Optional<String> affix) {
    public MonsterSpawn(String monster, int level, Scale scale, int wounds) {
        this(monster, level, scale, wounds, Optional.empty());
    }

    public MonsterSpawn wounded(int health) {
        return new MonsterSpawn(monster, level, scale, health, affix);
    }

    public MonsterSpawn withAffix(Condition condition) {
        return new MonsterSpawn(monster, level, scale, wounds, Optional.of(condition.id()));
    }
}
