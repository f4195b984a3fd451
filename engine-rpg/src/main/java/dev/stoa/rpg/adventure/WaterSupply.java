package dev.stoa.rpg.adventure;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The rule for water, as far as travel, events and extensions need it. */
public interface WaterSupply {
    /** For a scenario whose steps spend none. */
    WaterSupply NONE = new WaterSupply() {};

    default OptionalInt left(AdventureView game) {
        return OptionalInt.empty();
    }

    /** Changes it, as far as the party can carry it. */
    default void add(Adventure game, int amount) {}

    /** What to ask before a walk of so many steps, or null. */
    default @Nullable String warning(AdventureView game, int steps) {
        return null;
    }
}
