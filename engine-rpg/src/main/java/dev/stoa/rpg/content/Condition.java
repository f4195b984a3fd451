package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.ConditionEntry;
import dev.stoa.rpg.spi.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@Doc("A passing state of a fighter, or as a trait, a lasting one. Whatever gives it says how strong it is.")
public record Condition(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What a fighter is then, within a sentence, such as 'chilled'.") @Size(min = 1, max = 20)
        String name,

        @Doc("A short form for crowded screens, such as 'chill'.") @Size(min = 1, max = 10)
        Optional<String> shortName,

        @Doc("Whether cleansing ends it.") @Default("true") boolean harmful,

        @Doc("What it changes, by its amount as a percentage.") @Size(max = 4)
        List<Modifier> modifiers,

        @Doc("It does nothing while the fighter also has this one.") @Ref(Condition.class)
        Optional<String> suspendedBy,

        @Doc("Where it stands among a fighter's conditions; the lowest is first.")
        @Range(min = 0, max = 1000)
        @Default("100")
        int order,

        @Doc("What it sets off in a fight.") @Size(max = 8) @OmitEmpty
        List<Trigger> triggers,

        @Doc("On a road, the leader of an elite band may have it for good, at this amount.") @Range(min = 0, max = 100)
        Optional<Integer> affix)
        implements ConditionEntry, TriggerSource {
    /** Whether its amount matters. */
    public boolean graded() {
        return modifiers.stream()
                .anyMatch(modifier -> modifier != Modifier.LOSES_TURN && modifier != Modifier.DRAWS_BLOWS);
    }

    public String stem() {
        return shortName.orElse(name);
    }

    public boolean isSuspendedBy(Condition other) {
        return suspendedBy.isPresent() && suspendedBy.get().equals(other.id);
    }

    /** What its modifiers do at some strength, such as {@code deals 30% less}. */
    public String changes(int amount) {
        return modifiers.stream()
                .map(modifier -> meaning(modifier, amount + "%"))
                .collect(Collectors.joining(", "));
    }

    /** All that it does, its triggers included. */
    public String meaning(int amount, Content content) {
        return Stream.concat(Stream.of(changes(amount)), EffectText.triggers(this, content).stream())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(". "));
    }

    private static String meaning(Modifier modifier, String share) {
        return switch (modifier) {
            case DEALS_LESS -> "deals " + share + " less";
            case DEALS_MORE -> "deals " + share + " more";
            case MISSES_MORE -> "hits " + share + " less often unless sure";
            case LESS_DEFENCE -> share + " less defence";
            case DODGES_LESS -> share + " less dodge";
            case DODGES_MORE -> "dodges " + share + " more";
            case TAKES_LESS -> "takes " + share + " less";
            case TAKES_MORE -> "takes " + share + " more";
            case SHIELDS_ALLIES -> "allies take " + share + " less";
            case LOSES_HEALTH -> "loses " + share + " health a round";
            case LOSES_TURN -> "loses its turn";
            case DRAWS_BLOWS -> "draws single blows";
        };
    }
}
