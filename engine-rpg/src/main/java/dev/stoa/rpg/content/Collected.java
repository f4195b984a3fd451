package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import java.util.Optional;

/** An entry that may belong to a collection, and so stay out of the scenarios that do not list it. */
public interface Collected extends Entry {
    Optional<String> collection();
}
