package dev.stoa.rpg.spi;

import dev.stoa.api.content.Entry;

/**
 * A condition, to be read: {@code content.get(ConditionEntry.class, id).name()}.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.1
 */
public interface ConditionEntry extends Entry {
    /** {@return what a fighter is then, within a sentence, such as {@code chilled}} */
    String name();
}
