package dev.stoa.api.internal.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The ways in which a bot can make a {@link Selection}. Each keeps the order in which the things are offered. */
final class Subsets {
    private Subsets() {}

    /** Picks a size evenly, and then so many things. */
    static List<String> random(Selection selection, Dice dice) {
        List<String> ids = selection.enabledIds();
        int size = dice.between(selection.least(), Math.min(selection.most(), ids.size()));
        Set<String> picked = Set.copyOf(dice.shuffled(ids).subList(0, size));
        return ids.stream().filter(picked::contains).toList();
    }

    /** Gives all the ways if there are no more than {@code limit}, and else up to so many random ones. */
    static List<List<String>> some(Selection selection, int limit, Dice dice) {
        List<String> ids = selection.enabledIds();
        List<List<String>> all = new ArrayList<>();
        for (int size = selection.least(); size <= Math.min(selection.most(), ids.size()); size++) {
            collect(List.of(), ids, size, limit + 1, all);
        }
        return all.size() <= limit
                ? all
                : Stream.generate(() -> random(selection, dice))
                        .limit(limit)
                        .distinct()
                        .toList();
    }

    private static void collect(
            List<String> taken, List<String> rest, int wanted, int limit, List<List<String>> found) {
        if (wanted == 0) {
            found.add(taken);
            return;
        }
        for (int i = 0; i <= rest.size() - wanted && found.size() < limit; i++) {
            List<String> more = new ArrayList<>(taken);
            more.add(rest.get(i));
            collect(more, rest.subList(i + 1, rest.size()), wanted - 1, limit, found);
        }
    }
}
