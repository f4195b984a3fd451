package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import java.util.List;

@Doc("A potion, used once.")
public record Potion(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("One line about it.") @Size(max = 200) @Default("")
        String description,

        @Doc("Its price in a market.") @Range(min = 0, max = Amounts.MOST_WRITTEN)
        int cost,

        @Doc("The level that a hero needs to buy it. Regions stock goods by this level.")
        @Range(min = 1, max = Amounts.TOP_LEVEL)
        @Default("1")
        int minLevel,

        @Doc("What it adds to each of its stats.") @Range(min = 1, max = Amounts.MOST_WRITTEN)
        int amount,

        @Doc("Health and magic are restored; the others are raised for good.") @Size(min = 1, max = 5)
        List<Stat> stats,

        @Doc("Regions with one of these tags have it, whatever its level.") @Size(max = 20)
        List<String> tags)
        implements Good {
    public Potion {
        stats = stats.stream().distinct().toList();
    }

    /** Whether it raises a stat for good, and so is never wasted. */
    public boolean lasting() {
        for (Stat stat : stats) {
            if (stat != Stat.HEALTH && stat != Stat.MAGIC) {
                return true;
            }
        }
        return false;
    }
}
