package dev.stoa.rpg.spi;

/**
 * Something that a {@link Mechanic} lets the party do on the map.
 *
 * @param <S> the state of its mechanic
 * @since 1.2
 */
public interface MapAction<S extends Record> extends MechanicAction<S, MapContext> {
    /** {@return the gold that the game takes first. It refuses a party that has too little. In a shared game, the others must agree to a large sum} */
    default int goldCost() {
        return 0;
    }

    /** {@return how much a bot wants to do it now. Before anything else, a bot takes the action with the highest figure above 0} */
    default double priority() {
        return 0;
    }
}
