package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Doc("What a monster turns into, as the first round starts in which it is wounded enough.")
public record SecondPhase(
        @Doc("What packs call it.") String id,
        @Doc("The monster.") @Ref(MonsterKind.class) String monster,

        @Doc("It changes below this percentage of full health.") @Range(min = 1, max = 100) @Default("50")
        int below,

        @Doc("What the player reads then.") @Size(min = 1, max = 200)
        String line,

        @Doc("Its moves from then on.") @Ref(Move.class) @Size(min = 1, max = 20)
        List<String> moves,

        @Doc("The traits that it gains; an amount of 0 ends one.") @Range(min = 0, max = 100) @Ref(Condition.class)
        Map<String, Integer> traits,

        @Doc("It turns up only in scenarios that list this collection; without one, in all.") @Size(min = 1, max = 60)
        Optional<String> collection)
        implements Collected {}
