package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;

@Doc("Percentages by which some monsters differ from their entries.")
public record Scale(
        @Doc("The percentage of their health.") @Range(min = 1, max = 1000) @Default("100")
        int health,

        @Doc("The percentage of their damage.") @Range(min = 1, max = 1000) @Default("100")
        int damage,

        @Doc("The percentage of their money and experience.") @Range(min = 0, max = 1000) @Default("100")
        int reward) {
    public static final Scale NONE = new Scale(100, 100, 100);

    public Scale times(Scale other) {
        return new Scale(
                product(health, other.health),
                product(damage, other.damage),
                Math.min(1000, reward * other.reward / 100));
    }

    private static int product(int one, int other) {
        return Math.max(1, Math.min(1000, one * other / 100));
    }
}
