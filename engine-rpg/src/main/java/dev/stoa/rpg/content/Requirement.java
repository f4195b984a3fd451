package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.rpg.spi.Combatant;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@Doc("A test of a trigger's moment. All that it gives must hold.")
public record Requirement(
        @Doc("The blow is a spell of this element.") @Ref(Element.class)
        Optional<String> element,

        @Doc("The owner is below this percentage of full health.") @Range(min = 1, max = 100)
        Optional<Integer> selfBelow,

        @Doc("The target is below this percentage of full health.") @Range(min = 1, max = 100)
        Optional<Integer> targetBelow,

        @Doc("The owner has this condition.") @Ref(Condition.class)
        Optional<String> selfIs,

        @Doc("The target has this condition.") @Ref(Condition.class)
        Optional<String> targetIs,

        @Doc("The round's number is a multiple of this.") @Range(min = 2, max = 20)
        Optional<Integer> everyRound) {
    public boolean holds(Combatant owner, Combatant target, Optional<String> spellElement, int round) {
        return (element.isEmpty() || element.equals(spellElement))
                && selfBelow.map(percent -> owner.healthPercent() < percent).orElse(true)
                && targetBelow.map(percent -> target.healthPercent() < percent).orElse(true)
                && selfIs.map(owner::hasCondition).orElse(true)
                && targetIs.map(target::hasCondition).orElse(true)
                && everyRound.map(rounds -> round % rounds == 0).orElse(true);
    }

    String describe(Content content) {
        return Stream.of(
                        element.map(
                                id -> "with " + content.get(Element.class, id).name()),
                        selfBelow.map(percent -> "below " + percent + "% health"),
                        targetBelow.map(percent -> "if the target is below " + percent + "% health"),
                        selfIs.map(id ->
                                "while " + content.get(Condition.class, id).name()),
                        targetIs.map(id -> "if the target is "
                                + content.get(Condition.class, id).name()),
                        everyRound.map(rounds -> "once in " + rounds + " rounds"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
    }
}
