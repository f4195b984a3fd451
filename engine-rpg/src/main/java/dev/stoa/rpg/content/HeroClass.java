package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Optional;

@Doc("A class of heroes: what they gain at each level, and their signature ability.")
public record HeroClass(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("One line about it.") @Size(max = 200) @Default("")
        String description,

        @Doc("The strength gained at each level.") @Range(min = 0, max = 10_000) @Default("12")
        int strength,

        @Doc("The dexterity gained at each level.") @Range(min = 0, max = 10_000) @Default("12")
        int dexterity,

        @Doc("The agility gained at each level.") @Range(min = 0, max = 10_000) @Default("12")
        int agility,

        @Doc("The health gained at each level.") @Range(min = 0, max = 10_000) @Default("40")
        int health,

        @Doc("The magic gained at each level.") @Range(min = 0, max = 10_000) @Default("15")
        int magic,

        @Doc("Its signature ability, in scenarios that have abilities.") @Ref(Ability.class)
        Optional<String> ability,

        @Doc("The small picture of its heroes: up to three lines of up to five ASCII characters.")
        @Size(max = 3)
        @OmitEmpty
        List<String> figure)
        implements Entry {
    public HeroClass {
        Figures.check(figure);
    }
}
