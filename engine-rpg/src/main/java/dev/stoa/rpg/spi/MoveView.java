package dev.stoa.rpg.spi;

import java.util.List;

/** A monster's move, to be read. */
public interface MoveView {
    /** {@return the id of its entry} */
    String id();

    /** {@return what it does, in order; nothing for a wind-up} */
    List<Effect> effects();
}
