package dev.stoa.app.platform.game;

import dev.stoa.api.host.HostException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps one game from costing the other players of a server anything. The defaults are for local play, which has no limits. */
public interface Supervisor {
    Supervisor NONE = new Supervisor() {};

    /**
     * Does work that may run a mode's code.
     *
     * @param whenHung is called on another thread if the work is given up, with the failure to show
     */
    default <T> T run(Supplier<T> work, Consumer<HostException> whenHung) {
        return work.get();
    }

    /** Does work that no player's own thread would do, such as a bot's thinking, and counts its time on the processor. */
    default <T> T metered(Supplier<T> work) {
        return work.get();
    }

    /** Returns how long the next turn of a bot, or of a scene that runs by itself, must wait for its share of the processor. */
    default Duration pause() {
        return Duration.ZERO;
    }

    /** Is called before each turn, and throws a {@link HostException} if the game may not go on. */
    default void beforeTurn() {}

    /** Words a sentence of the host's for the players, who may not be the machine's owner. */
    default String forPlayers(String sentence) {
        return sentence;
    }
}
