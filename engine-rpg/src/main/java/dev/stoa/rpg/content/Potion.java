package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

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

        @Doc("What it adds to each of its stats.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("0")
        int amount,

        @Doc("Health and magic are restored; the others are raised for good.") @Size(max = 5)
        List<Stat> stats,

        @Doc("Regions with one of these tags have it, whatever its level.") @Size(max = 20)
        List<String> tags,

        @Doc("What else it does. It can then be used only in a fight, and its target is the first foe.")
        @Size(max = 8)
        @OmitEmpty
        List<Effect> effects,

        @Doc("It turns up only in scenarios that list this collection; without one, in all.") @Size(min = 1, max = 60)
        Optional<String> collection)
        implements Good {
    public Potion {
        if (stats.isEmpty() ? effects.isEmpty() : amount == 0) {
            throw new IllegalArgumentException("A potion needs 'stats' and an 'amount' from 1, or else 'effects'.");
        }
        stats = stats.stream().distinct().toList();
    }

    /** Whether it raises a stat for good, and so is never wasted. */
    public boolean lasting() {
        return stats.size() > (stats.contains(Stat.HEALTH) ? 1 : 0) + (stats.contains(Stat.MAGIC) ? 1 : 0);
    }

    /** Such as {@code +170 health}; nothing for one that has only effects. */
    public Optional<String> gains() {
        return stats.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "+" + amount + " " + stats.stream().map(Stat::word).collect(Collectors.joining(", "))
                                + (lasting() ? ", for good" : ""));
    }
}
