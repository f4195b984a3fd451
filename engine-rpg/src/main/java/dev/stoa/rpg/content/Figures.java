package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The small pictures that stand for fighters. */
public final class Figures {
    /** For one whose content has none. */
    private static final List<String> HERO = List.of(" o ", "/|\\", "/ \\");

    private static final List<String> MONSTER = List.of(",-,", "o o", "/^\\");
    private static final Pattern LINE = Pattern.compile("[ -~]{0,5}");

    private Figures() {}

    public static List<String> of(HeroClass heroClass) {
        return heroClass.figure().isEmpty() ? HERO : heroClass.figure();
    }

    /** A monster's own figure, or else its family's. */
    public static List<String> of(MonsterKind kind, Content content) {
        return Stream.concat(
                        Stream.of(kind.figure()),
                        kind.family().map(id -> content.get(Family.class, id).figure()).stream())
                .filter(lines -> !lines.isEmpty())
                .findFirst()
                .orElse(MONSTER);
    }

    static void check(List<String> figure) {
        if (!figure.stream().allMatch(LINE.asMatchPredicate())) {
            throw new IllegalArgumentException("Each line of a 'figure' has up to five ASCII characters.");
        }
    }
}
