package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Doc("A family of monsters, and how they behave in scenarios with patterns.")
public record Family(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("One line that teaches the answer to it.") @Size(max = 200) @Default("")
        String advice,

        @Doc("The moves that its monsters make in turn; plain attacks if empty.") @Ref(Move.class) @Size(max = 20)
        List<String> moves,

        @Doc("Conditions that its monsters always have, with their amounts.")
        @Range(min = 0, max = 100)
        @Ref(Condition.class)
        Map<String, Integer> traits,

        @Doc("A line on how it works, which a scenario with a bestiary shows once in place of the advice.")
        @Size(max = 73)
        Optional<String> hint,

        @Doc("The element that the bot by-the-book casts at it.") @Ref(Element.class)
        Optional<String> weakness,

        @Doc("The small picture of its monsters: up to three lines of up to five ASCII characters.")
        @Size(max = 3)
        @OmitEmpty
        List<String> figure)
        implements Entry {
    public Family {
        Figures.check(figure);
    }
}
