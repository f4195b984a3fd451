package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.Optional;

@Doc("Armor or a shield. It lessens each hit taken.")
public record Armor(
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

        @Doc("What it takes off each hit.") @Range(min = 0, max = Amounts.MOST_WRITTEN)
        int defence,

        @Doc("0 if it is worn; 1 or 2 for a shield.") @Range(min = 0, max = 2) @Default("0")
        int hands,

        @Doc("Regions with one of these tags have it, whatever its level.") @Size(max = 20)
        List<String> tags,

        @Doc("What it does when its wearer is hit. The target is the attacker.") @Size(max = 8) @OmitEmpty
        List<Effect> effects,

        @Doc("What else it sets off in a fight.") @Size(max = 8) @OmitEmpty
        List<Trigger> triggers,

        @Doc("A word that it shares with what it goes well with.") @Size(min = 1, max = 12)
        Optional<String> theme,

        @Doc("It turns up only in scenarios that list this collection; without one, in all.") @Size(min = 1, max = 60)
        Optional<String> collection)
        implements Gear {
    @Override
    public List<Trigger> allTriggers() {
        return Trigger.joined(Moment.STRUCK, effects, triggers);
    }
}
