package dev.stoa.zombie.outbreak;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.level.Villager;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.Village;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Content and small tools for Outbreak's tests. A ring is written as {@code G40 Z10}, and {@code G40!} must live. */
final class Villages {
    static final Tool SWAP = tool("swap", "swap", 1);
    static final Tool SERUM = tool("serum", "targets", List.of("zombie"), "into", "good");
    static final Tool WEAPON = tool("weapon", "damageFactor", 2);
    static final Tool VACCINE = tool("vaccine", "immune", true);
    static final Tool WALL = tool("wall", "wall", true, "rounds", 2);
    static final Tool BANDAGE = tool("bandage", "heal", 30);
    static final Map<String, Integer> ONE_OF_EACH =
            Map.of("swap", 1, "serum", 1, "weapon", 1, "vaccine", 1, "wall", 1, "bandage", 1);

    private static final Map<Character, String> KINDS = Map.of('G', "good", 'B', "bad", 'Z', "zombie");

    private Villages() {}

    /** Takes names and values in turn, as a pack would give them. */
    static Tool tool(String id, Object... fields) {
        Map<String, Value> entry = new LinkedHashMap<>(
                Map.of("id", value(id), "name", value(id), "glyph", value("+"), "description", value("A tool.")));
        for (int i = 0; i < fields.length; i += 2) {
            entry.put((String) fields[i], value(fields[i + 1]));
        }
        return Mapper.read(new Value.Fields(entry), Tool.class);
    }

    private static Value value(Object plain) {
        if (plain instanceof List<?> list) {
            return new Value.Items(list.stream().map(Villages::value).toList());
        }
        if (plain instanceof Boolean flag) {
            return new Value.Flag(flag);
        }
        return plain instanceof Integer number ? new Value.Whole(number) : new Value.Chars((String) plain);
    }

    /** The usual kinds and tools, with the chances of a cure and of an infection. */
    static Content content(int cure, int infect, Entry... more) {
        return Content.of(
                        kind("Good"),
                        kind("Bad"),
                        kind("Zombie"),
                        new Attack("brawl", "bad", List.of("good", "zombie"), 10, 0, Map.of(), "", Optional.empty()),
                        new Attack("punish", "good", List.of("bad"), 10, 0, Map.of(), "", Optional.empty()),
                        new Attack(
                                "cure",
                                "good",
                                List.of("zombie"),
                                10,
                                cure,
                                Map.of("good", 40, "bad", 60),
                                "cures",
                                Optional.empty()),
                        new Attack(
                                "infect",
                                "zombie",
                                List.of("good", "bad"),
                                10,
                                infect,
                                Map.of("zombie", 100),
                                "infects",
                                Optional.empty()),
                        SWAP,
                        SERUM,
                        WEAPON,
                        VACCINE,
                        WALL,
                        BANDAGE)
                .with(more);
    }

    private static Kind kind(String name) {
        return new Kind(name.toLowerCase(Locale.ROOT), name, name.substring(0, 1), Style.PLAIN, 40, 1);
    }

    static List<Villager> ring(String persons) {
        return Stream.of(persons.split(" "))
                .map(word -> new Villager(
                        KINDS.get(word.charAt(0)),
                        Optional.empty(),
                        Optional.of(Integer.valueOf(word.replaceAll("\\D", ""))),
                        1,
                        word.endsWith("!")))
                .toList();
    }

    static Level level(String id, String ring, Map<String, Integer> tools, int rounds, String... solution) {
        return new Level(
                id,
                id,
                "",
                "",
                ring(ring),
                tools,
                rounds,
                Optional.of(1),
                "good",
                1,
                List.of(solution),
                Optional.empty());
    }

    static Level dealt(String ring, Map<String, Integer> tools, int rounds) {
        return new Level(
                "random",
                "random",
                "",
                "",
                ring(ring),
                tools,
                rounds,
                Optional.empty(),
                "good",
                1,
                List.of(),
                Optional.empty());
    }

    static Puzzle puzzle(Level level, Content content) {
        return Puzzle.maker(level, content).apply(level.seed().orElseThrow());
    }

    static Village play(Puzzle puzzle, String... actions) {
        Village village = puzzle.start();
        for (String action : actions) {
            village = puzzle.after(village, puzzle.decision(village, action).orElseThrow());
        }
        return village;
    }

    /** The ring as it is written, with a dash for the fallen. */
    static String drawn(Village village) {
        return village.places().stream()
                .map(person -> person.isAlive() ? person.kind().glyph() + person.health() : "-")
                .collect(Collectors.joining(" "));
    }

    static WiredMode wire(Content content, String level) {
        return WiredMode.of(new OutbreakMode(), content, Map.of("level", level));
    }

    static Game play(Game game, String... actions) {
        Stream.of(actions).forEach(action -> game.apply(action, Log.silent()));
        return game;
    }
}
