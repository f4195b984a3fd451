package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

@Doc("What befalls the party on the road. Amounts below zero are losses.")
public record Consequence(
        @Doc("What the player reads then.") @Size(max = 200) @Default("")
        String line,

        @Doc("Gold for the party, for each level of its highest hero.")
        @Range(min = -10_000, max = 10_000)
        @Default("0")
        int gold,

        @Doc("Water, as far as the party can carry it.") @Range(min = -10_000, max = 10_000) @Default("0")
        int water,

        @Doc("A percentage of each hero's full health. A loss leaves at least 1.")
        @Range(min = -100, max = 100)
        @Default("0")
        int health,

        @Doc("A percentage of each hero's full magic.") @Range(min = -100, max = 100) @Default("0")
        int magic,

        @Doc("Experience for each hero, for each level of the highest.") @Range(min = 0, max = 10_000) @Default("0")
        int experience,

        @Doc("What each hero's stats gain or lose for good.") @Range(min = -10_000, max = 10_000)
        Map<Stat, Integer> stats,

        @Doc("Lives. The last one is never taken.") @Range(min = -9, max = 9) @Default("0")
        int lives,

        @Doc("Potions for the bag.") @Ref(Potion.class) @Size(max = 6)
        List<String> potions,

        @Doc("Whether the region's whole map is shown.") @Default("false")
        boolean reveal,

        @Doc("A word to remember, which later events can ask for.") @Size(min = 1, max = 60)
        Optional<String> mark,

        @Doc("In an event: whether relics are offered.") @Default("false")
        boolean relic,

        @Doc("In an event: a relic that the party gets, unless it holds that one already.") @Ref(Relic.class)
        Optional<String> givesRelic,

        @Doc("In an event: monsters that attack, at the level of the place.") @Ref(MonsterKind.class) @Size(max = 3)
        List<String> fight) {

    public int goldAt(int level) {
        return gold * level;
    }

    /** All that it does, such as {@code -120 gold, +20 water}. */
    public String describe(int level, Content content) {
        List<String> parts = new ArrayList<>(List.of(
                change(goldAt(level), " gold"),
                change(water, " water"),
                change(health, "% health"),
                change(magic, "% magic"),
                change(experience * level, " experience")));
        stats.forEach((stat, amount) -> parts.add(change(
                amount, (stat == Stat.HEALTH || stat == Stat.MAGIC ? " maximum " : " ") + stat.word() + " each")));
        parts.add(change(lives, Math.abs(lives) == 1 ? " life" : " lives"));
        potions.stream()
                .distinct()
                .forEach(id -> parts.add(Collections.frequency(potions, id) + " "
                        + content.get(Potion.class, id).name()
                        + content.get(Potion.class, id)
                                .gains()
                                .map(gains -> " (" + gains + ")")
                                .orElse("")));
        parts.add(reveal ? "the region's map" : "");
        parts.add(givesRelic
                .map(id -> "the relic " + content.get(Relic.class, id).name())
                .orElse(""));
        parts.add(relic ? "a choice of relics" : "");
        parts.add(
                fight.isEmpty()
                        ? ""
                        : fight.stream()
                                .map(id -> content.get(MonsterKind.class, id).name())
                                .collect(Collectors.joining(" and ", "a fight with ", "")));
        parts.add(mark.isPresent() ? "it will be remembered" : "");
        parts.removeIf(String::isEmpty);
        return parts.isEmpty() ? "nothing" : String.join(", ", parts);
    }

    private static String change(int amount, String unit) {
        return amount == 0 ? "" : (amount > 0 ? "+" : "") + amount + unit;
    }

    /** Whether a party may be unable to pay for it. */
    boolean hasCost() {
        return gold < 0 || water < 0 || lives < 0;
    }
}
