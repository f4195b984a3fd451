package dev.stoa.zombie.village;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.zombie.kind.Kind;
import java.util.List;
import java.util.Optional;

/** Something that the player uses on one person before a round. Its fields combine, so a pack can make a tool that heals and arms. */
@Doc("Something to use on one person before a round.")
public record Tool(
        String id,

        @Doc("What the menu and the log call it.") @Size(min = 1, max = 16)
        String name,

        @Doc("The sign that marks it in the ring while it lasts.") @Default("*") @Size(min = 1, max = 1)
        String glyph,

        @Doc("What it does, for the player.") @Size(min = 1, max = 160)
        String description,

        @Doc("The kinds that it can be used on; all, if there are none.") @Ref(Kind.class)
        List<String> targets,

        @Doc("The person changes places with whoever stands so many living persons ahead.")
        @Default("0")
        @Range(min = 0, max = Village.MOST_PERSONS - 1)
        int swap,

        @Doc("The kind that the person becomes.") @Ref(Kind.class)
        Optional<String> into,

        @Doc("The health that it gives back, up to the kind's or the person's first.")
        @Default("0")
        @Range(min = 0, max = Kind.MAX_HEALTH)
        int heal,

        @Doc("The health that it takes.") @Default("0") @Range(min = 0, max = Kind.MAX_HEALTH)
        int damage,

        @Doc("What the person's blows are multiplied by while it lasts.") @Default("1") @Range(min = 0, max = 10)
        int damageFactor,

        @Doc("Whether no attack can convert the person while it lasts.") @Default("false")
        boolean immune,

        @Doc("Whether it stops every attack on the person's place while it lasts, whoever stands there.")
        @Default("false")
        boolean wall,

        @Doc("How many rounds it lasts; to the end, if left out.") @Range(min = 1, max = Village.MOST_ROUNDS)
        Optional<Integer> rounds)
        implements Entry {
    public Tool {
        boolean lasts = lasts(damageFactor, immune, wall);
        if (!lasts && swap == 0 && into.isEmpty() && heal == 0 && damage == 0) {
            throw new IllegalArgumentException(
                    "The tool does nothing; give it 'swap', 'into', 'heal', 'damage', 'damageFactor', 'immune' or 'wall'.");
        }
        if (!lasts && rounds.isPresent()) {
            throw new IllegalArgumentException(
                    "'rounds' needs something that lasts: 'damageFactor', 'immune' or 'wall'.");
        }
    }

    public boolean lasts() {
        return lasts(damageFactor, immune, wall);
    }

    private static boolean lasts(int damageFactor, boolean immune, boolean wall) {
        return damageFactor != 1 || immune || wall;
    }

    public boolean worksOn(Kind kind) {
        return targets.isEmpty() || targets.contains(kind.id());
    }
}
