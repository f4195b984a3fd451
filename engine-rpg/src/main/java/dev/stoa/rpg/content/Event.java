package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Optional;

@Doc("A meeting at a landmark of a road. None comes twice in a run.")
public record Event(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("What the party finds.") @Size(min = 1, max = 300)
        String text,

        @Doc("It lies only in regions that reach this level.") @Range(min = 1, max = Amounts.TOP_LEVEL) @Default("1")
        int minLevel,

        @Doc("It lies only in regions that start at this level or below.")
        @Range(min = 1, max = Amounts.TOP_LEVEL)
        @Default("9999")
        int maxLevel,

        @Doc("It follows from an earlier choice that left this mark, and then lies in the next region that fits.")
        @Size(min = 1, max = 60)
        Optional<String> after,

        @Doc("What the party can do.") @Size(min = 2, max = 3)
        List<Choice> choices)
        implements Entry {

    @Doc("One answer to an event. The party must be able to pay the gold, water and lives of its result.")
    public record Choice(
            @Doc("What the player reads.") @Size(min = 1, max = 28)
            String label,

            @Doc("It takes a hero of this class.") @Ref(HeroClass.class)
            Optional<String> needsClass,

            @Doc("It takes a relic of this theme.") @Size(min = 1, max = 12)
            Optional<String> needsTheme,

            @Doc("The chance of its result, in percent.") @Range(min = 1, max = 100) @Default("100")
            int chance,

            @Doc("What comes of it.") Consequence result,
            @Doc("What comes of it when the chance fails.") Optional<Consequence> otherwise) {
        public Choice {
            if (otherwise.isPresent() == (chance == 100)) {
                throw new IllegalArgumentException(
                        "A 'chance' below 100 and 'otherwise' go together; give both or neither.");
            }
        }
    }

    public Event {
        if (choices.stream()
                .allMatch(choice -> choice.needsClass().isPresent()
                        || choice.needsTheme().isPresent()
                        || choice.result().hasCost())) {
            throw new IllegalArgumentException(
                    "One choice must be open to every party: it needs no class or theme, and costs no gold, water or life.");
        }
    }
}
