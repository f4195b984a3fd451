package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;

@Doc("A value of the difficulty option.")
public record Difficulty(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("The percentage of their health that monsters have.") @Range(min = 1, max = 1000) @Default("100")
        int health,

        @Doc("The percentage of their damage that monsters deal.") @Range(min = 1, max = 1000) @Default("100")
        int damage,

        @Doc("The percentage of the score that counts.") @Range(min = 0, max = 1000) @Default("100")
        int score)
        implements Entry {
    public Scale scale() {
        return new Scale(health, damage, 100);
    }
}
