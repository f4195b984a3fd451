package dev.stoa.rpg.world;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.MonsterSpawn;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
 * @param holds on a road, the key of a chest's good, the id of a landmark's event, or the keys of a market's stock
 * @param rival the site that is lost once this one is used
 * @param number on a road, what tells it from the others in a list, from 1; else 0
 */
public record Site(
        Kind kind,
        Spot spot,
        int level,
        String line,
        @Size(max = 3) List<MonsterSpawn> foes,
        boolean visited,
        @OmitEmpty List<String> holds,
        Optional<Spot> rival,
        @Range(min = 0) @OmitEmpty @Default("0") int number) {
    /** What can stand on a tile. */
    public enum Kind {
        MONSTERS,
        ELITE,
        BOSS,
        CHEST,
        SHRINE,
        LANDMARK,
        EXIT,
        WELL,
        MARKET;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Site(Kind kind, Spot spot, int level, String line, List<MonsterSpawn> foes, boolean visited) {
        this(kind, spot, level, line, foes, visited, List.of(), Optional.empty(), 0);
    }

    /** Whether stepping on it starts a fight. */
    public boolean hostile() {
        return !foes.isEmpty();
    }

    public Site asVisited() {
        return new Site(kind, spot, level, line, foes, true, holds, rival, number);
    }

    public Site holding(List<String> keys) {
        return new Site(kind, spot, level, line, foes, visited, keys, rival, number);
    }

    Site against(Site other) {
        return new Site(kind, spot, level, line, foes, visited, holds, Optional.of(other.spot), number);
    }

    Site numbered(int own) {
        return new Site(kind, spot, level, line, foes, visited, holds, rival, own);
    }

    /** Whether it is only there to be looked at. */
    public boolean isSight() {
        return kind == Kind.LANDMARK && holds.isEmpty();
    }

    public boolean isEvent() {
        return kind == Kind.LANDMARK && !holds.isEmpty();
    }

    /** What the legend calls it. */
    public String word() {
        return isEvent() ? "event" : kind.word();
    }

    public Site heldBy(List<MonsterSpawn> others) {
        return new Site(kind, spot, level, line, others, visited, holds, rival, number);
    }

    /** In a few words, such as {@code the elite Ashwing, Tin Beetle}. */
    public String describe(Bestiary bestiary) {
        if (!hostile()) {
            return "the " + word();
        }
        return (kind == Kind.MONSTERS ? "" : "the " + kind.word() + " ")
                + foes.stream()
                        .map(foe -> bestiary.species(foe.monster()).kind().name())
                        .collect(Collectors.joining(", "));
    }
}
