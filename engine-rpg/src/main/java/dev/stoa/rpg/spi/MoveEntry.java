package dev.stoa.rpg.spi;

import dev.stoa.api.content.Entry;

/**
 * A move, to be looked up, as with {@code content.find(MoveEntry.class, id)}.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.2
 */
public interface MoveEntry extends Entry {
    /** {@return what the player reads} */
    String name();
}
