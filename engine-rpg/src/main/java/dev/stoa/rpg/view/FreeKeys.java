package dev.stoa.rpg.view;

import java.util.Locale;
import java.util.Optional;

/** Hands out the shortcuts of one menu, each only once. */
final class FreeKeys {
    private static final String ALL = "abcdefghijklmnoprstuvwxyz1234567890";

    private final StringBuilder taken;

    FreeKeys(String taken) {
        this.taken = new StringBuilder(taken);
    }

    /** The first of some keys that is free. */
    Optional<Character> take(String wanted) {
        Optional<Character> key = wanted.chars()
                .mapToObj(unit -> (char) unit)
                .filter(unit -> ALL.indexOf(unit) >= 0 && taken.indexOf(unit.toString()) < 0)
                .findFirst();
        key.ifPresent(taken::append);
        return key;
    }

    /** The first letter of a name that is free, or else any key that is. */
    Optional<Character> takeFor(String name) {
        return take(name.toLowerCase(Locale.ROOT).replaceAll("[0-9]", "") + ALL);
    }
}
