package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import java.util.Optional;

@Doc("What a tier of a road adds to those below it.")
public record Hardship(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("One line about it.") @Size(max = 200) @Default("")
        String description,

        @Doc("The first tier that has it.") @Range(min = 1, max = 99)
        int tier,

        @Doc("The percentage of the usual water that the party can carry.") @Range(min = 1, max = 100) @Default("100")
        int water,

        @Doc("How all monsters differ.") Optional<Scale> monsters,

        @Doc("The chance that an ordinary band's leader has an affix, in percent.")
        @Range(min = 0, max = 100)
        @Default("0")
        int affixes,

        @Doc("The lives that it takes away. One is always left.") @Range(min = 0, max = 9) @Default("0")
        int lives,

        @Doc("The percentage that it adds to the score.") @Range(min = 0, max = 1000) @Default("20")
        int score)
        implements Entry {}
