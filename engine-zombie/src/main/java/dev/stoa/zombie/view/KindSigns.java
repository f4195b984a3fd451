package dev.stoa.zombie.view;

import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gives each kind one character of its own, for the chest of its figures. That is the first narrow and free character of its glyph, or else of its name. */
final class KindSigns {
    /** Alphabets, punctuation, arrows and shapes. */
    private static final String LETTERS = " -\\u10ff\\u1e00-\\u22ff\\u2500-\\u25fc";

    /** Symbols such as stars, skulls, chess pieces, suits and swords, without the emoji that lie between them. */
    private static final String SYMBOLS = "\\u2600-\\u2613\\u2616-\\u262f\\u2638-\\u2647\\u2654-\\u267e\\u2694-\\u26a0"
            + "\\u2706-\\u2709\\u270c-\\u2727\\u2729-\\u274b\\u2758-\\u2794";

    /** Other characters may be two columns wide, and would stretch every cell of a grid. */
    private static final Pattern NARROW = Pattern.compile("[[" + LETTERS + SYMBOLS + "]&&[^\\p{M}\\p{C}]]*");

    private static final String SPARE = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwxyz0123456789";

    private final Map<String, String> signs = new HashMap<>();

    KindSigns(Kinds kinds) {
        for (Kind kind : kinds.all()) {
            signs.put(
                    kind.id(),
                    firstFree(kind.glyph())
                            .or(() -> firstFree(kind.name().toUpperCase(Locale.ROOT) + SPARE))
                            .orElse("?"));
        }
    }

    private Optional<String> firstFree(String candidates) {
        return candidates
                .codePoints()
                .mapToObj(Character::toString)
                .filter(sign -> !sign.isBlank() && isNarrow(sign) && !signs.containsValue(sign))
                .findFirst();
    }

    String of(Kind kind) {
        return signs.getOrDefault(kind.id(), "?");
    }

    static boolean isNarrow(String text) {
        return NARROW.matcher(text).matches();
    }
}
