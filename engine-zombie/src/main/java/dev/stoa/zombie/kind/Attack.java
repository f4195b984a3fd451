package dev.stoa.zombie.kind;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A row of the rulebook's table of effects. */
@Doc("What one kind does to others. Where there is no attack, nothing happens.")
public record Attack(
        String id,
        @Doc("The kind that attacks.") @Ref(Kind.class) String attacker,

        @Doc("The kinds that it attacks in this way.") @Ref(Kind.class) @Size(min = 1)
        List<String> targets,

        @Doc("The health that the target loses, unless it is converted.")
        @Default("0")
        @Range(min = 0, max = Kind.MAX_HEALTH)
        int damage,

        @Doc("The chance, in percent, that the target is converted instead.") @Default("0") @Range(min = 0, max = 100)
        int chance,

        @Doc("The kinds that a converted target becomes, with percentages that add up to 100.")
        @Ref(Kind.class)
        @Range(min = 1, max = 100)
        Map<String, Integer> into,

        @Doc("How the log tells of a conversion.") @Default("converts") @Size(min = 1, max = 40)
        String verb,

        @Doc("The name of an option that lets the player set the chance.") @Size(min = 1, max = 40)
        Optional<String> option)
        implements Entry {

    public Attack {
        if (targets.contains(attacker)) {
            throw new IllegalArgumentException(
                    "A kind never attacks its own; take '" + attacker + "' out of 'targets'.");
        }
        if (into.isEmpty() && (chance > 0 || option.isPresent())) {
            throw new IllegalArgumentException(
                    "An attack that can convert needs 'into', such as {\"" + attacker + "\": 100}.");
        }
        int total = into.values().stream().mapToInt(Integer::intValue).sum();
        if (!into.isEmpty() && total != 100) {
            throw new IllegalArgumentException("The percentages in 'into' add up to " + total + "; make them 100.");
        }
        if (targets.stream().anyMatch(into::containsKey)) {
            throw new IllegalArgumentException(
                    "A target cannot be converted into its own kind; 'into' and 'targets' must differ.");
        }
        if (option.isPresent() && !option.get().matches("[A-Za-z][A-Za-z0-9_-]*")) {
            throw new IllegalArgumentException("'option' must be a word of letters, digits, hyphens and underscores.");
        }
    }

    public Attack withChance(int percent) {
        return new Attack(id, attacker, targets, damage, percent, into, verb, option);
    }
}
