package dev.stoa.rpg.spi;

/**
 * Something that has happened outside a fight. Later releases may add kinds.
 *
 * @since 1.2
 */
public interface MapEvent {
    /** The party has been chosen, and stands in the first region. */
    record SetOut() implements MapEvent {}

    /**
     * The party has come into a region. For the first, this comes before {@link SetOut}.
     *
     * @param number the region's number, from 1
     */
    record RegionEntered(int number) implements MapEvent {}

    /** The party has moved by one tile, by itself or as part of a longer walk. It also steps onto the place of monsters that it has beaten, before {@link FightEnded}. */
    record Stepped() implements MapEvent {}

    /**
     * A fight is over, and its rewards or losses have been dealt out.
     *
     * @param won whether the party has won
     * @param fled whether it has got away, and so has neither won nor lost
     * @param boss whether it was against a region's boss
     */
    record FightEnded(boolean won, boolean fled, boolean boss) implements MapEvent {}
}
