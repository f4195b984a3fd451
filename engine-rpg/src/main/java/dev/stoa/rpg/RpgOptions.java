package dev.stoa.rpg;

import dev.stoa.api.content.Content;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.Options;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Scenario;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options of the mode, whose choices come from the content. */
final class RpgOptions {
    static final String SCENARIO = "scenario";
    static final String PARTY = "party";
    static final String DIFFICULTY = "difficulty";
    static final String WIDTH = "width";
    static final String HEIGHT = "height";

    /** The party option's value for opening on the party screen. */
    static final String CHOOSE = "choose";

    private static final int SIDE = 7;
    private static final int LONGEST_SIDE = 100;

    private RpgOptions() {}

    static List<Option> declare(Content content) {
        List<String> scenarios = content.all(Scenario.class).stream()
                .sorted(Comparator.comparingInt(Scenario::priority).reversed())
                .map(Scenario::id)
                .toList();
        List<String> difficulties =
                content.all(Difficulty.class).stream().map(Difficulty::id).toList();
        Predicate<Options> onGrid =
                options -> content.get(Scenario.class, options.text(SCENARIO)).world() == Scenario.WorldRule.GRID;
        List<String> sides = List.of("5", "7", "9", "12", "15");
        return List.of(
                Option.choice(SCENARIO, "The rules and the world to play.", scenarios.get(0), scenarios),
                Option.choice(
                        DIFFICULTY,
                        "How strong the monsters are.",
                        difficulties.contains("normal") ? "normal" : difficulties.get(0),
                        difficulties),
                Option.text(
                                PARTY,
                                "One to three classes or hero ids joined by +, or choose for the party screen.",
                                CHOOSE)
                        .suggesting(parties(content)),
                Option.number(WIDTH, "The columns of the grid.", SIDE, 2, LONGEST_SIDE)
                        .suggesting(sides)
                        .onlyWhen(onGrid),
                Option.number(HEIGHT, "The rows of the grid.", SIDE, 1, LONGEST_SIDE)
                        .suggesting(sides)
                        .onlyWhen(onGrid));
    }

    private static List<String> parties(Content content) {
        List<String> classes = content.all(HeroKind.class).stream()
                .map(HeroKind::heroClass)
                .distinct()
                .toList();
        String mixed = classes.stream().limit(Amounts.MOST_IN_A_SIDE).collect(Collectors.joining("+"));
        return Stream.concat(Stream.of(CHOOSE, mixed), classes.stream())
                .distinct()
                .toList();
    }
}
