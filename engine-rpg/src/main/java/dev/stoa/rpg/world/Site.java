package dev.stoa.rpg.world;

import dev.stoa.api.value.Size;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.MonsterSpawn;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Something that stands on a tile.
 *
 * @param kind what it is
 * @param spot where it is
 * @param level the level of the monsters around it
 * @param line what is said when the party gets there, if anything
 * @param foes the monsters that hold it
 * @param visited whether the party has been there, so that exploring passes it by
 */
public record Site(
        Kind kind,
        Spot spot,
        int level,
        String line,
        @Size(max = 3) List<MonsterSpawn> foes,
        boolean visited) {
    /** What can stand on a tile. */
    public enum Kind {
        MONSTERS,
        ELITE,
        BOSS,
        CHEST,
        SHRINE,
        LANDMARK,
        EXIT;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether stepping on it starts a fight. */
    public boolean hostile() {
        return !foes.isEmpty();
    }

    public Site asVisited() {
        return new Site(kind, spot, level, line, foes, true);
    }

    public Site heldBy(List<MonsterSpawn> others) {
        return new Site(kind, spot, level, line, others, visited);
    }

    /** In a few words, such as {@code the elite Ashwing, Tin Beetle}. */
    public String describe(Bestiary bestiary) {
        if (!hostile()) {
            return "the " + kind.word();
        }
        return (kind == Kind.MONSTERS ? "" : "the " + kind.word() + " ")
                + foes.stream()
                        .map(foe -> bestiary.species(foe.monster()).kind().name())
                        .collect(Collectors.joining(", "));
    }
}
