package dev.stoa.api.game;

import dev.stoa.api.view.Scene;
import java.util.List;
import java.util.Optional;

/**
 * One game in play. Only {@link #apply} changes it or rolls its dice, and one thread at a time uses it.
 *
 * <p>Iterate in a defined order. {@code Set.of}, {@code Map.of} and hash maps keyed by enums differ from one process to
 * the next, and a game that depends on their order cannot be replayed.
 */
public interface Game {
    /**
     * Lists what the player can do now, and what is disabled. Quitting, saving and help are never actions.
     *
     * @return actions with unique ids, of which at least one is enabled until the game is over
     */
    List<Action> actions();

    /**
     * Takes a turn.
     *
     * @param actionId the id of an enabled action
     * @param log takes the messages that tell what happened
     * @throws RefusedException if there is no such action or it is disabled, before anything has changed; {@link
     *     Action#require} does this in one line
     */
    void apply(String actionId, Log log);

    /** {@return what the player sees now, or with several seats, what all may see; a simulation never asks} */
    Scene view();

    /**
     * {@return what one seat sees now, whether or not it is to move}
     *
     * @param seat its place among the mode's seats, from 0
     * @since 1.1
     */
    default Scene view(int seat) {
        return view();
    }

    /**
     * {@return the seat whose {@link #actions} these are, from 0; not asked once the game is over}
     *
     * @since 1.1
     */
    default int seatToMove() {
        return 0;
    }

    /**
     * Gives what a seat knows as plain data, so that no bot has to read a scene. The JSON protocol sends it to programs, and a bot in Java may
     * cast it, so make the record public. In a mode with secrets, the search bot takes it for all that the seat knows.
     *
     * @param seat its place among the mode's seats, from 0; it need not be the one to move, and the game may be over
     * @return a record of the kinds of value that a snapshot may hold, with no secret of another seat; nothing if the mode gives none
     * @since 1.2
     */
    default Optional<? extends Record> observation(int seat) {
        return Optional.empty();
    }

    /** {@return how the game ended, or nothing while it goes on} */
    Optional<Outcome> outcome();

    /**
     * Reports the figures that summarise the game so far: the same names in the same order every time.
     *
     * @param metrics takes each figure
     */
    default void measure(Metrics metrics) {}

    /** {@return all of the game's state but its dice, options and content, which the host saves} */
    Snapshot snapshot();
}
