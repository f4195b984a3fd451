package dev.stoa.zombie;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Content and small tools for the ring's tests. */
final class Rings {
    static final Content CLASSIC = Content.of(
            kind("good", "Good"),
            kind("bad", "Bad"),
            kind("zombie", "Zombie"),
            new Attack("brawl", "bad", List.of("good", "zombie"), 10, 0, Map.of(), "", Optional.empty()),
            new Attack("punish", "good", List.of("bad"), 10, 0, Map.of(), "", Optional.empty()),
            new Attack(
                    "cure",
                    "good",
                    List.of("zombie"),
                    10,
                    20,
                    Map.of("good", 40, "bad", 60),
                    "cures",
                    Optional.of("cure")),
            new Attack(
                    "infect",
                    "zombie",
                    List.of("good", "bad"),
                    10,
                    10,
                    Map.of("zombie", 100),
                    "infects",
                    Optional.of("infect")));

    private Rings() {}

    static Kind kind(String id, String name) {
        return new Kind(id, name, name.substring(0, 1), Style.PLAIN, 100, 1);
    }

    static WiredMode wire(Content content, String... settings) {
        return WiredMode.of(
                new ZombieMode(),
                content,
                Stream.of(settings)
                        .map(setting -> setting.split("="))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
    }

    /** What a round says: its messages, and its line of survivors. */
    record Told(List<String> messages, List<String> details) implements Log {
        @Override
        public void say(Style style, Supplier<String> message) {
            messages.add(message.get());
        }

        @Override
        public void detail(Supplier<String> message) {
            details.add(message.get());
        }
    }

    static Told playRound(Game game) {
        Told told = new Told(new ArrayList<>(), new ArrayList<>());
        game.apply("round", told);
        return told;
    }

    static List<String> trace(Game game) {
        List<String> lines = new ArrayList<>();
        while (game.outcome().isEmpty()) {
            lines.addAll(playRound(game).details());
        }
        return lines;
    }
}
