package dev.stoa.zombie.view;

import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gives each kind one character of its own, for the chest of its figures. That is its glyph, unless the glyph is longer, wide or taken. */
final class KindSigns {
    /** Alphabets, punctuation, arrows, shapes and suits. Other characters may be two columns wide, and would stretch every cell of a grid. */
    private static final Pattern NARROW =
            Pattern.compile("[[ -\\u10ff\\u1e00-\\u22ff\\u2500-\\u25fc\\u2660-\\u2667]&&[^\\p{M}\\p{C}]]*");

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
