package dev.stoa.rpg.spi;

import dev.stoa.api.content.Entry;

/**
 * An ability or a skill, to be looked up, as with {@code content.find(AbilityEntry.class, id)}.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.2
 */
public interface AbilityEntry extends Entry {
    /** {@return what the player reads} */
    String name();
}
