package dev.stoa.rpg.content;

import java.util.List;
import java.util.regex.Pattern;

/** The limits of the small pictures that stand for fighters. */
public final class Figures {
    /** For one whose content has none. */
    public static final List<String> HERO = List.of(" o ", "/|\\", "/ \\");

    public static final List<String> MONSTER = List.of(",-,", "o o", "/^\\");
    private static final Pattern LINE = Pattern.compile("[ -~]{0,5}");

    private Figures() {}

    static void check(List<String> figure) {
        if (!figure.stream().allMatch(LINE.asMatchPredicate())) {
            throw new IllegalArgumentException("Each line of a 'figure' has up to five ASCII characters.");
        }
    }
}
