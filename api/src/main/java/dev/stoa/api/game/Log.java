package dev.stoa.api.game;

import dev.stoa.api.view.Style;
import java.util.function.Supplier;

/**
 * Takes the messages of a turn. A supplier is called at once or never, so a simulation builds no text. A game must play
 * the same whether or not anyone listens.
 */
public interface Log {
    /** {@return a log that nobody reads} */
    static Log silent() {
        return SilentLog.INSTANCE;
    }

    /**
     * Tells the player what happened.
     *
     * @param style what it means for the player
     * @param message makes one line
     */
    void say(Style style, Supplier<String> message);

    /**
     * Tells the player what happened, in plain style.
     *
     * @param message makes one line
     */
    default void say(Supplier<String> message) {
        say(Style.PLAIN, message);
    }

    /**
     * Gives a log that one seat alone reads. A log that knows no seats, such as a lambda in a test, gives a silent one.
     *
     * @param seat its place among the mode's seats, from 0
     * @return the seat's log
     * @since 1.1
     */
    default Log to(int seat) {
        return silent();
    }

    /**
     * Adds a line that only {@code stoa run --trace} prints. It may be very long.
     *
     * @param message makes one line
     */
    default void detail(Supplier<String> message) {}

    /** {@return whether anyone reads the messages; a hot loop can ask once, and skip gathering facts for them} */
    default boolean listening() {
        return true;
    }
}
