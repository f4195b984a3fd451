package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Optional;

@Doc("A stage of a journey: a generated map with its own monsters, market and boss.")
public record Region(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("The line that greets the party.") @Size(max = 200) @Default("")
        String description,

        @Doc("Scenarios with this route cross it. They take their regions in the order of minLevel.") @Default("main")
        String route,

        @Doc("The level of the monsters at its entrance, and of the humblest gear and spells on sale.")
        @Range(min = 1, max = Amounts.TOP_LEVEL)
        int minLevel,

        @Doc("The level of its deepest monsters and its finest goods.") @Range(min = 1, max = Amounts.TOP_LEVEL)
        int maxLevel,

        @Doc("The families that live here; all of them if empty.") @Ref(Family.class) @Size(max = 50)
        List<String> families,

        @Doc("Monsters and goods with one of these tags are here, whatever their level.") @Size(max = 20)
        List<String> tags,

        @Doc("The monster at the exit.") @Ref(MonsterKind.class)
        String boss,

        @Doc("The monsters beside the boss, as far as the party's size allows.") @Ref(MonsterKind.class) @Size(max = 2)
        List<String> escort,

        @Doc("The line with which the boss fight opens.") @Size(max = 200) @Default("")
        String bossLine,

        @Doc("The rooms from west to east.") @Range(min = 2, max = 12) @Default("4")
        int columns,

        @Doc("The rooms from north to south.") @Range(min = 2, max = 12) @Default("3")
        int rows,

        @Doc("The passes beyond those that join all the rooms.") @Range(min = 0, max = 50) @Default("2")
        int loops,

        @Doc("The bands of monsters that hold passes, as far as there are passes.")
        @Range(min = 0, max = 200)
        @Default("8")
        int encounters,

        @Doc("The fewest monsters in a band. Deeper bands are larger.") @Range(min = 1, max = 3) @Default("2")
        int bandSize,

        @Doc("The optional, stronger bands, as far as there is room.") @Range(min = 0, max = 50) @Default("2")
        int elites,

        @Doc("The chests, as far as there is room.") @Range(min = 0, max = 50) @Default("3")
        int chests,

        @Doc("The shrines, as far as there is room.") @Range(min = 0, max = 50) @Default("2")
        int shrines,

        @Doc("A line for each sight to be found.") @Size(max = 50)
        List<String> landmarks,

        @Doc("How its map looks.") Optional<Scenery> scenery)
        implements Entry {
    public Region {
        if (minLevel > maxLevel) {
            throw new IllegalArgumentException(
                    "minLevel (" + minLevel + ") cannot be above maxLevel (" + maxLevel + ").");
        }
    }
}
