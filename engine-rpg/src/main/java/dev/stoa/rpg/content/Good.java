package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import java.util.List;

/** Anything that a market sells. */
public sealed interface Good extends Entry, Collected permits Gear, Potion, Spell {
    String name();

    String description();

    int cost();

    int minLevel();

    List<String> tags();
}
