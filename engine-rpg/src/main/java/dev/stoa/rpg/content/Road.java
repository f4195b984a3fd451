package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import java.util.Collections;
import java.util.Optional;

@Doc("The rules of a road.")
public record Road(
        @Doc("The water that the party can carry. A step spends one.") @Range(min = 1, max = 10_000) @Default("60")
        int water,

        @Doc("What heroes are while they have no water.") @Ref(Condition.class)
        String thirst,

        @Doc("The amount of that condition.") @Range(min = 0, max = 100) @Default("25")
        int thirstAmount,

        @Doc("The percentage of their present health that a step without water costs each hero.")
        @Range(min = 0, max = 99)
        @Default("1")
        int thirstDamage,

        @Doc("The wells in a region.") @Range(min = 0, max = 20) @Default("2")
        int wells,

        @Doc("The markets in a region, beside the one at its start.") @Range(min = 0, max = 20) @Default("1")
        int markets,

        @Doc("The events in a region.") @Range(min = 0, max = 20) @Default("4")
        int events,

        @Doc("The percentage of each kind of goods that one market has.") @Range(min = 1, max = 100) @Default("60")
        int stock,

        @Doc("How the monsters of each region differ from those of the one before, beyond their levels.")
        Optional<Scale> eachRegion,

        @Doc("The percentage of a difficulty's difference from normal that counts.")
        @Range(min = 0, max = 200)
        @Default("100")
        int difficulty,

        @Doc("The size and the sites of its regions, in place of their own.")
        Optional<RoadMap> map,

        @Doc("The relics that each market has for sale.") @Range(min = 0, max = 9) @OmitEmpty @Default("0")
        int relics,

        @Doc("What such a relic costs, times the level of the region's boss.")
        @Range(min = 0, max = 10_000)
        @OmitEmpty
        @Default("250")
        int relicPrice) {
    /** How monsters differ in a region, counted from 0. */
    public Scale scaleIn(int stage, Difficulty chosen, Tier tier) {
        return Collections.nCopies(stage, eachRegion.orElse(Scale.NONE)).stream()
                .reduce(
                        new Scale(weighed(chosen.health()), weighed(chosen.damage()), 100).times(tier.monsters()),
                        Scale::times);
    }

    private int weighed(int percent) {
        return 100 + (percent - 100) * difficulty / 100;
    }
}
