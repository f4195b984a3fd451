package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

@Doc("Monsters that fight well together. Where a road has such bands for a level, it uses no others.")
public record RoadBand(
        @Doc("What packs call it.") String id,

        @Doc(
                "Its monsters. Others of the region join them, up to three. If the first is a boss, the rest are its escort.")
        @Ref(MonsterKind.class)
        @Size(min = 1, max = 3)
        List<String> monsters,

        @Doc("The lowest level at which it is met.") @Range(min = 1, max = Amounts.TOP_LEVEL) @Default("1")
        int minLevel,

        @Doc("The highest.") @Range(min = 1, max = Amounts.TOP_LEVEL) @Default("9999")
        int maxLevel,

        @Doc("It turns up only in scenarios that list this collection; without one, in all.") @Size(min = 1, max = 60)
        Optional<String> collection)
        implements Collected {
    public RoadBand {
        if (minLevel > maxLevel) {
            throw new IllegalArgumentException(
                    "minLevel (" + minLevel + ") cannot be above maxLevel (" + maxLevel + ").");
        }
    }

    public static List<RoadBand> allIn(Scenario scenario, Content content) {
        return content.all(RoadBand.class).stream()
                .filter(band -> scenario.road().isPresent()
                        && scenario.admits(band)
                        && Collections.disjoint(band.monsters(), scenario.without()))
                .toList();
    }
}
