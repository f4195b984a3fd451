package dev.stoa.zombie;

import dev.stoa.api.content.Content;
import dev.stoa.api.option.Option;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.packed.PackedRing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ring's options: three of its own, and one for each attack whose chance the content offers up. */
final class RingOptions {
    static final String SIZE = "size";
    static final String ROUNDS = "rounds";
    static final String DICE = "dice";
    static final String GLIBC = "glibc";

    private RingOptions() {}

    static List<Option> declare(Content content) {
        List<Option> options = new ArrayList<>();
        options.add(Option.number(SIZE, "How many persons stand in the ring.", 30, 1, PackedRing.MAX_SIZE)
                .withTitle("People")
                .suggesting(
                        List.of("2", "6", "10", "20", "30", "60", "100", "300", "1000", "10000", "100000", "1000000")));
        options.add(Option.number(ROUNDS, "The round limit; 0 for none.", 100, 0, Integer.MAX_VALUE)
                .withTitle("Round limit")
                .suggesting(List.of("0", "10", "25", "50", "100", "200", "500", "1000")));
        for (Attack attack : content.all(Attack.class)) {
            attack.option().ifPresent(name -> options.add(chanceOption(name, attack, content)));
        }
        options.add(Option.choice(
                DICE,
                "Whose dice to roll; glibc rolls as the original program does on Linux.",
                "stoa",
                List.of("stoa", GLIBC)));
        return options;
    }

    private static Option chanceOption(String name, Attack attack, Content content) {
        String description = "The chance, in percent, that "
                + content.get(Kind.class, attack.attacker()).name() + " "
                + attack.verb() + " "
                + attack.targets().stream()
                        .map(id -> content.get(Kind.class, id).name())
                        .collect(Collectors.joining(" or "))
                + ".";
        return Option.number(name, description, attack.chance(), 0, 100)
                .withTitle(content.get(Kind.class, attack.attacker()).name() + " " + attack.verb() + ", %")
                .suggesting(IntStream.rangeClosed(0, 20)
                        .mapToObj(step -> Integer.toString(step * 5))
                        .toList());
    }
}
