package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** The hardships of one game: those of its tier and of all below. */
public record Tier(int number, List<Hardship> hardships) {
    public static Tier of(int number, Content content) {
        return new Tier(
                number,
                content.all(Hardship.class).stream()
                        .filter(each -> each.tier() <= number)
                        .sorted(Comparator.comparingInt(Hardship::tier))
                        .toList());
    }

    public static int highestIn(Content content) {
        return content.all(Hardship.class).stream()
                .mapToInt(Hardship::tier)
                .max()
                .orElse(0);
    }

    public int water(Road road) {
        return Math.max(1, hardships.stream().map(Hardship::water).reduce(road.water(), Amounts::percent));
    }

    public Scale monsters() {
        return hardships.stream().flatMap(each -> each.monsters().stream()).reduce(Scale.NONE, Scale::times);
    }

    public int sum(ToIntFunction<Hardship> figure) {
        int sum = 0;
        for (Hardship hardship : hardships) {
            sum += figure.applyAsInt(hardship);
        }
        return sum;
    }
}
