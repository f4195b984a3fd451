package dev.stoa.rpg.spi;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Game;
import dev.stoa.api.value.Internal;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A game as a {@link Mechanic} reads it, or a bot that knows one.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.2
 */
public interface MechanicView extends RpgView {
    /**
     * {@return the view of a game}
     *
     * @param game a game of this mode
     */
    static MechanicView of(Game game) {
        return (MechanicView) game;
    }

    /**
     * {@return all the entries of the game's packs}
     */
    Content content();

    /**
     * {@return the gold of the whole party}
     */
    long gold();

    /**
     * {@return the water that the party carries; nothing in a scenario whose steps spend none}
     */
    OptionalInt water();

    /**
     * {@return the number of the region that the party is in, from 1}
     */
    int region();

    /**
     * {@return whether the party stands on a market}
     */
    @Internal
    boolean atMarket();

    /**
     * Reads the state of a {@link Mechanic}, for a bot or for another mechanic.
     *
     * @param <S> the state
     * @param type its class, which no other mechanic may use for its state
     * @return the state, unless the scenario lacks that mechanic
     */
    <S extends Record> Optional<S> state(Class<S> type);
}
