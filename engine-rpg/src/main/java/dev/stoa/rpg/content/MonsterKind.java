package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Doc("A monster. It turns up wherever its level is met, and is scaled for levels nearby.")
public record MonsterKind(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("One line about it.") @Size(max = 200) @Default("")
        String description,

        @Doc("Its family, which gives it moves and traits.") @Ref(Family.class)
        Optional<String> family,

        @Doc("The level that its figures are written for.") @Range(min = 1, max = Amounts.TOP_LEVEL) @Default("1")
        int level,

        @Doc("Its health.") @Range(min = 1, max = Amounts.MOST_WRITTEN)
        int health,

        @Doc("The least damage of its attack.") @Range(min = 0, max = Amounts.MOST_WRITTEN)
        int minDamage,

        @Doc("The greatest damage of its attack.") @Range(min = 0, max = Amounts.MOST_WRITTEN)
        int maxDamage,

        @Doc("What it takes off each attack.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("0")
        int defence,

        @Doc("Its chance to dodge, in percent, before the rulebook's cap.") @Range(min = 0, max = 100) @Default("0")
        int dodge,

        @Doc("A pattern of its own, in place of its family's.") @Ref(Move.class) @Size(max = 20)
        List<String> moves,

        @Doc("Conditions that it always has, on top of its family's.") @Range(min = 0, max = 100) @Ref(Condition.class)
        Map<String, Integer> traits,

        @Doc("Whether it appears only where it is named, as a boss does.") @Default("false")
        boolean unique,

        @Doc("The percentage of the usual money and experience that it pays.")
        @Range(min = 0, max = 10_000)
        @Default("100")
        int reward,

        @Doc("Regions with one of these tags have it, whatever its level.") @Size(max = 20)
        List<String> tags,

        @Doc("Whether it always starts at its first move, as a fuse must. Others in a band start at different ones.")
        @OmitEmpty
        @Default("false")
        boolean countsDown,

        @Doc("A line on how it works, in place of its family's.") @Size(max = 73)
        Optional<String> hint,

        @Doc("Its large picture, such as that of a boss, line by line, each of up to 40 characters.")
        @Size(max = 14)
        @OmitEmpty
        List<String> portrait,

        @Doc("It turns up only in scenarios that list this collection; without one, in all.") @Size(min = 1, max = 60)
        Optional<String> collection,

        @Doc("Its small picture, in place of its family's: up to three lines of up to five ASCII characters.")
        @Size(max = 3)
        @OmitEmpty
        List<String> figure)
        implements Collected {
    public MonsterKind {
        Amounts.requireRange(minDamage, maxDamage);
        Figures.check(figure);
    }
}
