package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.AbilityEntry;
import dev.stoa.rpg.spi.Effect;
import java.util.List;

@Doc("The signature ability of a class. Using it takes the turn.")
public record Ability(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("One line about it.") @Size(max = 200) @Default("")
        String description,

        @Doc("How often a hero can use it in one fight.") @Range(min = 1, max = 20) @Default("1")
        int uses,

        @Doc("What it does, in order.") @Size(min = 1, max = 8)
        List<Effect> effects)
        implements AbilityEntry {

    /** Whether the player picks a monster for it. */
    public boolean aimed() {
        for (Effect effect : effects) {
            if (effect.on() == Effect.Aim.TARGET) {
                return true;
            }
        }
        return false;
    }
}
