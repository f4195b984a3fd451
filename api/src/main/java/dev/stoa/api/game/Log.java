package dev.stoa.api.game;

import dev.stoa.api.internal.SilentLog;
import dev.stoa.api.view.Scene;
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

    /**
     * Shows how things stand partway through the turn, such as after one opponent's move. The full screen plays a turn's frames one after
     * another, unless the player skips them or has switched them off. In a scene that {@linkplain Scene#runningBy runs by itself}, they share the time
     * until the next turn, and high speeds leave them out. Nothing else asks for one.
     *
     * @param frame makes a scene, of which only the title and the body are shown
     * @since 1.1
     */
    default void animate(Supplier<Scene> frame) {}

    /**
     * Gives a big moment a screen of its own, which stays until the player goes on. Only the full screen asks for it, so {@link #say} all that
     * matters too.
     *
     * @param screen makes a scene, of which only the title and the body are shown
     * @since 1.1
     */
    default void announce(Supplier<Scene> screen) {}

    /** {@return whether anyone reads the messages; a hot loop can ask once, and skip gathering facts for them} */
    default boolean listening() {
        return true;
    }
}
