package dev.stoa.rpg;

import dev.stoa.api.content.Content;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import dev.stoa.api.option.ValueLabel;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Tier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options of the mode, whose choices come from the content. */
final class RpgOptions {
    static final String SCENARIO = "scenario";
    static final String PARTY = "party";
    static final String DIFFICULTY = "difficulty";
    static final String TIER = "tier";
    static final String RELICS = "relics";
    static final String PLAYERS = "players";
    static final String START = "start";
    static final String WIDTH = "width";
    static final String HEIGHT = "height";

    /** The party option's value for opening on the party screen. */
    static final String CHOOSE = "choose";

    private static final String NO_RELICS = "none";
    private static final String BEGINNING = "beginning";
    private static final int SIDE = 7;
    private static final int LONGEST_SIDE = 100;

    private RpgOptions() {}

    /** A person may choose the tiers up to the one that is open to them. */
    static List<Option> declare(Content content, int openTier) {
        List<String> difficulties =
                content.all(Difficulty.class).stream().map(Difficulty::id).toList();
        Predicate<Options> onGrid =
                options -> content.get(Scenario.class, options.text(SCENARIO)).world() == Scenario.WorldRule.GRID;
        int tiers = Tier.highestIn(content);
        List<String> sides = List.of("5", "7", "9", "12", "15");
        return List.of(
                scenarioOption(content),
                Option.choice(
                        DIFFICULTY,
                        "How strong the monsters are.",
                        difficulties.contains("normal") ? "normal" : difficulties.get(0),
                        difficulties),
                Option.text(
                                PARTY,
                                "One to three classes or heroes, joined by +. With 'choose', you pick them on the party screen.",
                                CHOOSE)
                        .suggesting(parties(content)),
                Option.number(WIDTH, "The columns of the grid.", SIDE, 2, LONGEST_SIDE)
                        .withTitle("Map width")
                        .suggesting(sides)
                        .onlyWhen(onGrid),
                Option.number(HEIGHT, "The rows of the grid.", SIDE, 1, LONGEST_SIDE)
                        .withTitle("Map height")
                        .suggesting(sides)
                        .onlyWhen(onGrid),
                Option.number(
                                TIER,
                                "How many hardships a road has. A win opens the next tier."
                                        + hardships(content, openTier),
                                0,
                                0,
                                Math.min(openTier, tiers))
                        .onlyWhen(options -> tiers > 0
                                && content.get(Scenario.class, options.text(SCENARIO))
                                        .road()
                                        .isPresent()),
                Option.text(
                                RELICS,
                                "Relics to hold from the start, joined by +. Such a game earns no score and opens no tier.",
                                NO_RELICS)
                        .onlyWhen(options -> !options.text(RELICS).equals(NO_RELICS)),
                players(),
                startOption());
    }

    /** Plain mode numbers the scenarios, so those that build on a later one come last. */
    private static Option scenarioOption(Content content) {
        List<Scenario> all = content.all(Scenario.class).stream()
                .sorted(Comparator.comparingInt(Scenario::priority)
                        .reversed()
                        .thenComparing(scenario -> scenario.insteadOf().isPresent())
                        .thenComparing(scenario -> scenario.follows().isPresent()))
                .toList();
        List<String> ids = all.stream().map(Scenario::id).toList();
        List<String> successors = successorsOf(ids.get(0), content);
        return Option.choice(SCENARIO, "The rules and the world to play.", ids.get(0), ids)
                .recommending(successors.get(0))
                .showingFirst(successors)
                .withLabels(all.stream()
                        .collect(Collectors.toMap(
                                Scenario::id,
                                scenario -> new ValueLabel(scenario.name(), ownDescription(scenario, content)))));
    }

    /** A scenario that extends another has that one's description, unless it gives its own. */
    private static String ownDescription(Scenario scenario, Content content) {
        return content.all(Scenario.class).stream()
                        .takeWhile(other -> !other.equals(scenario))
                        .anyMatch(earlier -> earlier.description().equals(scenario.description()))
                ? ""
                : scenario.description();
    }

    /** A scenario, the one that a person gets instead of it, and so on; the last of them first. */
    private static List<String> successorsOf(String scenario, Content content) {
        List<String> chain = new ArrayList<>();
        Optional<String> next = Optional.of(scenario);
        while (next.isPresent() && !chain.contains(next.get())) {
            chain.add(0, next.get());
            next = content.all(Scenario.class).stream()
                    .filter(other -> other.insteadOf().equals(Optional.of(chain.get(0))))
                    .map(Scenario::id)
                    .findFirst();
        }
        return chain;
    }

    /** Nothing for a game that begins at the beginning. */
    static Optional<String> start(Options options) {
        return Optional.of(options.text(START).strip()).filter(text -> !text.isEmpty() && !text.equals(BEGINNING));
    }

    private static String hardships(Content content, int openTier) {
        return Tier.of(openTier, content).hardships().stream()
                .map(each -> " " + each.tier() + ": " + each.name() + ".")
                .collect(Collectors.joining());
    }

    static List<Relic> gifts(Options options, Content content) {
        List<String> known = content.all(Relic.class).stream().map(Relic::id).toList();
        return Stream.of(options.text(RELICS).split("\\+", -1))
                .map(String::strip)
                .filter(id -> !id.isEmpty() && !id.equals(NO_RELICS))
                .distinct()
                .map(id -> content.find(Relic.class, id)
                        .orElseThrow(
                                () -> new OptionException("There is no relic '" + id + "'" + Spelling.hint(id, known))))
                .toList();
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

    private static Option players() {
        return Option.number(
                        PLAYERS,
                        "How many share the party. Each has heroes of their own, and the lead passes after each fight.",
                        1,
                        1,
                        Amounts.MOST_IN_A_SIDE)
                .addedLater();
    }

    private static Option startOption() {
        return Option.text(
                        START,
                        "For trying content: event:ID, boss:ID or fight:MONSTER+MONSTER, with a party that is fit for it. Such a game earns no score.",
                        BEGINNING)
                .onlyWhen(options -> start(options).isPresent())
                .addedLater();
    }
}
