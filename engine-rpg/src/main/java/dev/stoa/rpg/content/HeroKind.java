package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;

@Doc("A hero who can join the party, with their starting stats.")
public record HeroKind(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("One line about it.") @Size(max = 200) @Default("")
        String description,

        @Doc("The hero's class.") @Ref(HeroClass.class) @Default("warrior")
        String heroClass,

        @Doc("The starting level.") @Range(min = 1, max = Amounts.TOP_LEVEL) @Default("1")
        int level,

        @Doc("The starting health.") @Range(min = 1, max = Amounts.MOST_WRITTEN) @Default("400")
        int health,

        @Doc("The starting magic, which spells use up.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("100")
        int magic,

        @Doc("The damage of a bare-handed attack.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("50")
        int strength,

        @Doc("More of it lands spells higher in their range.")
        @Range(min = 0, max = Amounts.MOST_WRITTEN)
        @Default("50")
        int dexterity,

        @Doc("More of it dodges more blows.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("50")
        int agility,

        @Doc("The starting money.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("800")
        int money,

        @Doc("The starting experience toward the next level.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("0")
        int experience)
        implements Entry {}
