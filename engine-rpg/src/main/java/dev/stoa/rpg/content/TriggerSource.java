package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import java.util.List;
import java.util.Optional;

/** Something that a fighter has, and that can set off effects: a perk, a relic, a piece of gear, a condition or a trait. */
public interface TriggerSource extends Entry {
    String name();

    /** Those that a pack has written in full. */
    List<Trigger> triggers();

    default Optional<String> theme() {
        return Optional.empty();
    }

    /** With the one that a plain list of effects stands for. */
    default List<Trigger> allTriggers() {
        return triggers();
    }
}
