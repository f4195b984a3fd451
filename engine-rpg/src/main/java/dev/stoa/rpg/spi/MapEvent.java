package dev.stoa.rpg.spi;

import java.util.List;

/**
 * Something that has happened outside a fight. Only the game implements it.
 *
 * <p>Later releases may add kinds of event, and may add components to these records. So read them through their accessors, and not with record
 * patterns. Their constructors are for tests.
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
     * @param result how it ended for the party
     * @param monsterIds the ids of the monsters that the fight began with
     * @param boss whether it was against a region's boss
     */
    record FightEnded(FightResult result, List<String> monsterIds, boolean boss) implements MapEvent {}

    /** How a fight has ended for the party. */
    enum FightResult {
        /** It has won. */
        WON,
        /** Every hero has fainted. */
        LOST,
        /** It has got away. */
        FLED
    }
}
