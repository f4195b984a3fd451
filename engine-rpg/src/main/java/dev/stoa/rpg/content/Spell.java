package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.SpellView;
import java.util.List;
import java.util.Optional;

@Doc("A spell. It ignores defence, and weakens its target for some rounds.")
public record Spell(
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

        @Doc("Its element, which says how it weakens the target.") @Ref(Element.class)
        String element,

        @Doc("The bottom of its range.") @Range(min = 0, max = Amounts.MOST_WRITTEN)
        int minDamage,

        @Doc("The top of its range. More dexterity lands nearer to it.") @Range(min = 0, max = Amounts.MOST_WRITTEN)
        int maxDamage,

        @Doc("The magic that a cast takes.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("50")
        int magicCost,

        @Doc("The percentage by which it weakens the target.") @Range(min = 0, max = 100) @Default("30")
        int reduction,

        @Doc("How long the target stays weakened, counting the round of the cast.")
        @Range(min = 1, max = 20)
        @Default("3")
        int rounds,

        @Doc("Whether it cannot be dodged.") @Default("false")
        boolean sure,

        @Doc("Regions with one of these tags have it, whatever its level.") @Size(max = 20)
        List<String> tags,

        @Doc("What else it does when it lands.") @Size(max = 8) @OmitEmpty
        List<Effect> effects,

        @Doc("It turns up only in scenarios that list this collection; without one, in all.") @Size(min = 1, max = 60)
        Optional<String> collection)
        implements Good, SpellView {
    public Spell {
        Amounts.requireRange(minDamage, maxDamage);
    }
}
