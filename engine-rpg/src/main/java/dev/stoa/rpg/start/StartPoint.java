package dev.stoa.rpg.start;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Boss;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.RoadBand;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.world.RegionWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a game is to begin.
 *
 * @param stage the stage, from 0
 * @param level the level of a party that is fit for it
 * @param ids the event, or the monsters
 * @param line what is said there
 */
public record StartPoint(Kind kind, int stage, int level, List<String> ids, String line) {
    /** What the party meets. */
    public enum Kind {
        EVENT,
        BOSS,
        FIGHT
    }

    /** Reads {@code event:ID}, {@code boss:ID} or {@code fight:MONSTER+MONSTER}, or throws an {@link OptionException}. */
    public static StartPoint parse(String option, Scenario scenario, Content content) {
        String[] parts = option.split(":", 2);
        String id = parts.length < 2 ? "" : parts[1].strip();
        List<Region> regions =
                scenario.world() == Scenario.WorldRule.REGIONS ? RegionWorld.regionsOf(scenario, content) : List.of();
        return switch (id.isEmpty() ? "" : parts[0].strip().toLowerCase(Locale.ROOT)) {
            case "event" -> {
                require(scenario.road().isPresent(), "events", scenario, content, other -> other.road()
                        .isPresent());
                yield event(find(content, Event.class, "event", id), regions);
            }
            case "boss" -> {
                require(
                        !regions.isEmpty(),
                        "bosses",
                        scenario,
                        content,
                        other -> other.world() == Scenario.WorldRule.REGIONS);
                yield boss(id, regions, RoadBand.allIn(scenario, content), content);
            }
            case "fight" -> fight(id, regions, content);
            default ->
                throw new OptionException(
                        "The option 'start' takes event:ID, boss:ID or fight:MONSTER+MONSTER, not '" + option + "'.");
        };
    }

    private static void require(
            boolean has, String what, Scenario scenario, Content content, Predicate<Scenario> fits) {
        if (!has) {
            throw new OptionException("The scenario '" + scenario.id() + "' has no " + what
                    + content.all(Scenario.class).stream()
                            .filter(fits)
                            .findFirst()
                            .map(other -> "; set scenario=" + other.id() + " as well.")
                            .orElse("."));
        }
    }

    private static <T extends Entry> T find(Content content, Class<T> type, String noun, String id) {
        return content.find(type, id)
                .orElseThrow(() -> new OptionException("There is no " + noun + " '" + id + "'"
                        + Spelling.hint(
                                id, content.all(type).stream().map(Entry::id).toList())));
    }

    private static StartPoint event(Event event, List<Region> regions) {
        int stage = stageFor(event.minLevel(), regions);
        return new StartPoint(
                Kind.EVENT, stage, Math.max(event.minLevel(), regions.get(stage).minLevel()), List.of(event.id()), "");
    }

    /** A boss goes by the id of its monster, of its {@code boss} entry, or of the region that names it. */
    private static StartPoint boss(String id, List<Region> regions, List<RoadBand> bands, Content content) {
        List<String> known = new ArrayList<>();
        for (int stage = 0; stage < regions.size(); stage++) {
            for (Boss boss : Boss.allOf(regions.get(stage), content)) {
                if (boss.id().equals(id) || boss.monster().equals(id)) {
                    return new StartPoint(
                            Kind.BOSS,
                            stage,
                            regions.get(stage).maxLevel(),
                            Stream.concat(Stream.of(boss.monster()), boss.among(bands).escort().stream())
                                    .toList(),
                            boss.line());
                }
                known.add(boss.monster());
            }
        }
        throw new OptionException("No region of this scenario has the boss '" + id + "'" + Spelling.choices(id, known));
    }

    private static StartPoint fight(String ids, List<Region> regions, Content content) {
        List<MonsterKind> monsters = Stream.of(ids.split("\\+", -1))
                .map(id -> find(content, MonsterKind.class, "monster", id.strip()))
                .toList();
        if (monsters.size() > Amounts.MOST_IN_A_SIDE) {
            throw new OptionException("A fight has one to three monsters, not " + monsters.size() + ".");
        }
        int level = monsters.stream().mapToInt(MonsterKind::level).max().orElseThrow();
        return new StartPoint(
                Kind.FIGHT,
                stageFor(level, regions),
                level,
                monsters.stream().map(MonsterKind::id).toList(),
                "");
    }

    /** The first region that reaches a level, or else the last. */
    private static int stageFor(int level, List<Region> regions) {
        return IntStream.range(0, regions.size())
                .filter(stage -> regions.get(stage).maxLevel() >= level)
                .findFirst()
                .orElse(Math.max(0, regions.size() - 1));
    }
}
