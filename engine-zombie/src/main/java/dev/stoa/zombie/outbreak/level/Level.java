package dev.stoa.zombie.outbreak.level;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.Village;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A puzzle: who stands where, the tools, the rounds and the aim. */
@Doc("A ring to save with a few tools. Its id is the value of the option 'level'.")
public record Level(
        String id,

        @Doc("What the list and the title call it.") @Size(min = 1, max = 30)
        String name,

        @Doc("The chapter that the list shows it in.") @Default("") @Size(max = 24)
        String chapter,

        @Doc("A line of story, shown under the ring in the first round.") @Default("") @Size(max = 150)
        String story,

        @Doc("The persons, in the order of their attacks.") @Size(min = 1, max = Village.MOST_PERSONS)
        List<Villager> ring,

        @Doc("How many of each tool the player has.")
        @Ref(Tool.class)
        @Range(min = 1, max = Village.MOST_ROUNDS)
        @Size(min = 1, max = 8)
        Map<String, Integer> tools,

        @Doc("The rounds within which it must be won.") @Range(min = 1, max = Village.MOST_ROUNDS)
        int rounds,

        @Doc("Fixes every roll. Without it, each game shuffles the ring and draws rolls with which it can be won.")
        Optional<Integer> seed,

        @Doc("The kind that must be left alone in the ring.") @Default("good") @Ref(Kind.class)
        String winner,

        @Doc("How many must be alive at the end.") @Default("1") @Range(min = 1, max = Village.MOST_PERSONS)
        int survivors,

        @Doc("The actions of the best known win. It sets par if the solver finds none as quick.")
        @Size(max = Village.MOST_ROUNDS)
        List<String> solution,

        @Doc("A harder level. A person is offered this one just before that, and scripts never get it by default.")
        @Ref(Level.class)
        Optional<String> leadsUpTo)
        implements Entry {

    public Level {
        int size = ring.stream().mapToInt(Villager::count).sum();
        if (size < 2 || size > Village.MOST_PERSONS) {
            throw new IllegalArgumentException(
                    "A ring has 2 to " + Village.MOST_PERSONS + " persons, not " + size + ".");
        }
        if (survivors > size) {
            throw new IllegalArgumentException(
                    "'survivors' is " + survivors + ", but the ring has only " + size + " persons.");
        }
        Set<String> names = new HashSet<>();
        for (String person :
                ring.stream().flatMap(villager -> villager.name().stream()).toList()) {
            if (!names.add(person.toLowerCase(Locale.ROOT))) {
                throw new IllegalArgumentException("Two persons are named '" + person + "'.");
            }
        }
        if (seed.isEmpty() && !solution.isEmpty()) {
            throw new IllegalArgumentException(
                    "A level with no 'seed' differs in every game, so it can have no 'solution'.");
        }
    }
}
