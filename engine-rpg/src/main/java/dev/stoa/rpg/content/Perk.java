package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Doc("A lasting gift that a level-up may offer.")
public record Perk(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("One line about it.") @Size(max = 200) @Default("")
        String description,

        @Doc("The classes that are offered it; all of them if empty.") @Ref(HeroClass.class) @Size(max = 50)
        List<String> classes,

        @Doc("The first level at which it is offered.") @Range(min = 1, max = Amounts.TOP_LEVEL) @Default("1")
        int minLevel,

        @Doc("How often one hero can take it.") @Range(min = 1, max = 20) @Default("1")
        int ranks,

        @Doc("What it adds to stats for good. Health and magic raise the maximum.")
        @Range(min = 0, max = Amounts.MOST_WRITTEN)
        Map<Stat, Integer> stats,

        @Doc("What it takes off each hit.") @Range(min = 0, max = Amounts.MOST_WRITTEN) @Default("0")
        int defence,

        @Doc("When its effects happen.") @Default("start") Moment when,

        @Doc("What it does then. The target is the monster that was hit, or else the first.") @Size(max = 8)
        List<Effect> effects,

        @Doc("What else it sets off in a fight.") @Size(max = 8) @OmitEmpty
        List<Trigger> triggers,

        @Doc("An ability that it teaches. It is then offered only at a scenario's skill levels.") @Ref(Ability.class)
        Optional<String> skill,

        @Doc("A word that it shares with what it goes well with.") @Size(min = 1, max = 12)
        Optional<String> theme,

        @Doc("It turns up only in scenarios that list this collection; without one, in all.") @Size(min = 1, max = 60)
        Optional<String> collection,

        @Doc("The hero whose own rule it is. They have it from the start, and nobody is offered it.")
        @Ref(HeroKind.class)
        Optional<String> hero)
        implements TriggerSource, Collected {
    public Perk {
        if (when == Moment.SIGNAL) {
            throw new IllegalArgumentException("To wait for a signal, write the effects under 'triggers'.");
        }
    }

    @Override
    public List<Trigger> allTriggers() {
        return Trigger.joined(when, effects, triggers);
    }
}
