package dev.stoa.api.dice;

import dev.stoa.api.internal.SplitMixDice;
import dev.stoa.api.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A game's only source of chance. The host seeds the dice and saves them with the game, so the same seed, content and
 * actions give the same game on any JDK and in any process. One thread at a time may use them.
 */
public interface Dice {
    /**
     * Makes Stoa's own dice. The algorithm is fixed: SplitMix64, started from the mixed seed, whose upper 32 bits
     * become a number below a bound by multiplying and rejecting the uneven remainder.
     *
     * @param seed any number; adjacent seeds give unrelated rolls
     * @return new dice
     */
    static Dice seeded(long seed) {
        return new SplitMixDice(seed);
    }

    /**
     * Rolls evenly from 0 to {@code bound - 1}.
     *
     * @param bound at least 1
     * @return the roll
     */
    int below(int bound);

    /**
     * Gives dice of their own to one concern, such as maps, so that its rolls do not shift those of another. They
     * depend on the seed and the name alone, and are saved with these dice.
     *
     * @param name names the concern; asking again for a name goes on where its rolls stopped
     * @return the dice of that name
     */
    Dice stream(String name);

    /** {@return all that {@link DiceSource#restore} needs to go on from here, streams included} */
    Value state();

    /**
     * Rolls evenly within a range.
     *
     * @param min the least roll
     * @param max the greatest roll, at least {@code min}, and less than {@code Integer.MAX_VALUE} above it
     * @return the roll
     */
    default int between(int min, int max) {
        if (max < min) {
            throw new IllegalArgumentException("Dice cannot roll from " + min + " up to " + max + ".");
        }
        return min + below(max - min + 1);
    }

    /**
     * Rolls {@code below(100) < percent}.
     *
     * @param percent the chance
     * @return whether it came true
     */
    default boolean chance(int percent) {
        return below(100) < percent;
    }

    /**
     * Picks evenly from a list.
     *
     * @param <T> the type of the items
     * @param items at least one item
     * @return the item picked
     */
    default <T> T pick(List<T> items) {
        if (items.isEmpty()) {
            throw new IllegalArgumentException("Dice cannot pick from an empty list.");
        }
        return items.get(below(items.size()));
    }

    /**
     * Shuffles a copy of a list.
     *
     * @param <T> the type of the items
     * @param items the list, which stays as it is
     * @return a new list that the caller may change
     */
    default <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        for (int last = shuffled.size() - 1; last > 0; last--) {
            Collections.swap(shuffled, last, below(last + 1));
        }
        return shuffled;
    }
}
