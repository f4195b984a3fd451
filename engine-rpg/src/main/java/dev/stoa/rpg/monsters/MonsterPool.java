package dev.stoa.rpg.monsters;

import dev.stoa.rpg.content.MonsterKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Some kinds of monster, found by level. */
public final class MonsterPool {
    private final NavigableMap<Integer, List<MonsterKind>> byLevel = new TreeMap<>();

    /** Takes at least one kind. */
    public MonsterPool(List<MonsterKind> kinds) {
        kinds.forEach(kind -> byLevel.computeIfAbsent(kind.level(), level -> new ArrayList<>())
                .add(kind));
    }

    /** The kinds of a level, or else those of the nearest level that has any. */
    public List<MonsterKind> nearest(int level) {
        Map.Entry<Integer, List<MonsterKind>> below = byLevel.floorEntry(level);
        Map.Entry<Integer, List<MonsterKind>> above = byLevel.ceilingEntry(level);
        if (below == null || above == null) {
            return Objects.requireNonNull(below == null ? above : below).getValue();
        }
        return (level - below.getKey() <= above.getKey() - level ? below : above).getValue();
    }
}
