package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

@Doc("A find that the whole party keeps for the run.")
public record Relic(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("One line about it.") @Size(max = 200) @Default("")
        String description,

        @Doc("A word that it shares with what it goes well with.") @Size(min = 1, max = 12)
        Optional<String> theme,

        @Doc(
                "What it sets off for each hero. At 'start', 'round' and 'victory' it goes off once, for the first who stands.")
        @Size(max = 8)
        List<Trigger> triggers,

        @Doc("What happens as it is taken, such as its price.")
        Optional<Consequence> onTaking,

        @Doc("What happens after each fight won.") Optional<Consequence> afterWin,

        @Doc("What happens as it is taken, and again in each new region.")
        Optional<Consequence> eachRegion,

        @Doc("It turns up only in scenarios that list this collection; without one, in all.") @Size(min = 1, max = 60)
        Optional<String> collection)
        implements TriggerSource, Collected {
    public Relic {
        List<Consequence> all = Stream.of(onTaking, afterWin, eachRegion)
                .flatMap(Optional::stream)
                .toList();
        if (all.isEmpty() && triggers.isEmpty()) {
            throw new IllegalArgumentException("A relic needs 'triggers', 'onTaking', 'afterWin' or 'eachRegion'.");
        }
        if (all.stream()
                .anyMatch(each -> each.relic()
                        || each.givesRelic().isPresent()
                        || !each.fight().isEmpty())) {
            throw new IllegalArgumentException("Only an event can lead to a 'fight', a 'relic' or 'givesRelic'.");
        }
    }

    /** A sentence for each thing that it does. */
    public List<String> describe(int level, Content content) {
        List<String> rules = new ArrayList<>(EffectText.triggers(this, content));
        afterWin.ifPresent(each -> rules.add("After a win: " + each.describe(level, content)
                + (each.gold() == 0 ? "" : ", and more at higher levels")));
        eachRegion.ifPresent(each -> rules.add("In each region: " + each.describe(level, content)));
        return rules;
    }
}
