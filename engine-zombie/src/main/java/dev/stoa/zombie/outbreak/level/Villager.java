package dev.stoa.zombie.outbreak.level;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.village.Village;
import java.util.Optional;

/** One person of a level's ring, or several alike. */
public record Villager(
        @Doc("The kind at the start.") @Ref(Kind.class) String kind,

        @Doc("Up to six letters or digits; without it, one is picked.") @Size(min = 1, max = 6)
        Optional<String> name,

        @Doc("The health at the start; the kind's, if left out.") @Range(min = 1, max = Kind.MAX_HEALTH)
        Optional<Integer> health,

        @Doc("How many such persons stand in a row.") @Default("1") @Range(min = 1, max = Village.MOST_PERSONS)
        int count,

        @Doc("Whether the level is lost if the person falls.") @Default("false")
        boolean mustLive) {
    public Villager {
        if (name.isPresent() && !name.get().codePoints().allMatch(Character::isLetterOrDigit)) {
            throw new IllegalArgumentException(
                    "A name may have only letters and digits, since actions are named for it.");
        }
        if (name.isPresent() && count > 1) {
            throw new IllegalArgumentException("Several persons cannot share a name; leave out 'name' or 'count'.");
        }
    }
}
