package dev.stoa.rpg.content;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Anything that a market sells. */
public sealed interface Good extends Collected permits Gear, Potion, Spell {
    String name();

    String description();

    int cost();

    int minLevel();

    List<String> tags();

    /** Each of some goods that is wanted, once. */
    static <T extends Good> List<T> distinct(List<T> goods, Predicate<? super T> wanted) {
        List<T> found = new ArrayList<>();
        for (T good : goods) {
            if (wanted.test(good) && !found.contains(good)) {
                found.add(good);
            }
        }
        return found;
    }
}
