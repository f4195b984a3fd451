package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.WeaponEntry;
import java.util.List;
import java.util.Optional;

@Doc("A weapon. It adds to every attack of the hero who holds it.")
public record Weapon(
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

        @Doc("What it adds to an attack.") @Range(min = 0, max = Amounts.MOST_WRITTEN)
        int damage,

        @Doc("The hands that it takes.") @Range(min = 1, max = 2) @Default("1")
        int hands,

        @Doc("The percentage of the target's defence that it ignores.") @Range(min = 0, max = 100) @Default("0")
        int pierce,

        @Doc("The percentage of the target's dodge that it ignores.") @Range(min = 0, max = 100) @Default("0")
        int accuracy,

        @Doc("The dexterity that it lends to spells.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("0")
        int dexterity,

        @Doc("Regions with one of these tags have it, whatever its level.") @Size(max = 20)
        List<String> tags,

        @Doc("What it does when its holder's attack lands.") @Size(max = 8) @OmitEmpty
        List<Effect> effects,

        @Doc("What else it sets off in a fight.") @Size(max = 8) @OmitEmpty
        List<Trigger> triggers,

        @Doc("A word that it shares with what it goes well with.") @Size(min = 1, max = 12)
        Optional<String> theme,

        @Doc("It turns up only in scenarios that list this collection; without one, in all.") @Size(min = 1, max = 60)
        Optional<String> collection)
        implements Gear, WeaponEntry {
    @Override
    public List<Trigger> allTriggers() {
        return Trigger.joined(Moment.ATTACK, effects, triggers);
    }
}
