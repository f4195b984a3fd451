package dev.stoa.rpg.spi;

import java.util.List;

/**
 * A monster's move, to be read.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.1
 */
public interface MoveView {
    /** {@return the id of its entry} */
    String id();

    /** {@return what it does, in order; nothing for a wind-up} */
    List<Effect> effects();
}
