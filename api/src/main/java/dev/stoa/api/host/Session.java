package dev.stoa.api.host;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Scene;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A game as a front end sees it. The host saves and records behind it. If the mode throws, a method throws a {@link
 * HostException}; the last good state stays saved, and the front end should close the session and show the message.
 */
public interface Session extends AutoCloseable {
    /**
     * A wait for a caller that has nothing else to do while a bot thinks.
     *
     * @since 1.1
     */
    Duration UNTIL_DONE = Duration.ofDays(365);

    /** {@return the game's mode} */
    ModeInfo mode();

    /** {@return the seed that the game began with} */
    long seed();

    /** {@return what would start the same game again; nothing for a recording} */
    Optional<NewGame> rematch();

    /**
     * {@return whether this plays a recording back, and so takes no decisions}
     *
     * @since 1.1
     */
    default boolean isRecording() {
        return rematch().isEmpty();
    }

    /**
     * {@return who sits where; nothing for a recording}
     *
     * @since 1.1
     */
    default List<Seat> seats() {
        return List.of();
    }

    /**
     * {@return the seat that the scene and the messages are for: the person to move, or else the one who moved last}
     *
     * @since 1.1
     */
    default Optional<Seat> viewer() {
        return Optional.empty();
    }

    /**
     * {@return the seat to move, if a bot sits there}
     *
     * @since 1.1
     */
    default Optional<Seat> botToMove() {
        return Optional.empty();
    }

    /**
     * Has the {@link #botToMove} think on another thread, unless it has begun.
     *
     * @param wait how long to wait for it
     * @return whether it has chosen
     * @since 1.1
     */
    default boolean awaitBot(Duration wait) {
        return false;
    }

    /**
     * Takes the turn of the {@link #botToMove}, once it has chosen.
     *
     * @return what the {@link #viewer} has not been told yet
     * @since 1.1
     */
    default List<Message> applyBotMove() {
        throw new RefusedException("No bot is to move.");
    }

    /**
     * Takes back the last move of a person, and all that followed it.
     *
     * @throws RefusedException if the mode does not allow it, or there is no such move
     * @since 1.1
     */
    default void undo() {
        throw new RefusedException("This game has no undo.");
    }

    /**
     * Has the mode's default bot think about the person's move on another thread, unless it has begun.
     *
     * @param wait how long to wait for it
     * @return its advice, once it has chosen
     * @throws RefusedException if the mode does not allow it, or no person is to move
     * @since 1.1
     */
    default Optional<Hint> awaitHint(Duration wait) {
        throw new RefusedException("This game has no hints.");
    }

    /**
     * {@return the places among the high scores that the game has just earned}
     *
     * @since 1.1
     */
    default List<HighScore> highScores() {
        return List.of();
    }

    /** {@return what the player sees now} */
    Scene scene();

    /** {@return what the player can do now; nothing while a bot is to move, or once the game is over} */
    List<Action> actions();

    /** {@return how the game ended, or nothing while it goes on} */
    Optional<Outcome> outcome();

    /** {@return the figures that summarise the game so far} */
    Map<String, Long> metrics();

    /** {@return the latest messages, oldest first; a resumed game starts with some} */
    List<Message> recentMessages();

    /**
     * Takes a turn.
     *
     * @param actionId the id of one of {@link #actions}
     * @return what the {@link #viewer} has not been told yet
     * @throws RefusedException if there is no such action or it is disabled
     */
    List<Message> apply(String actionId);

    /**
     * Has the mode make its interludes from now on.
     *
     * @param listener gets those that the {@link #viewer} may see, in order, as each turn ends
     * @since 1.1
     */
    default void watchInterludes(Consumer<Interlude> listener) {}

    /** {@return what the host has to tell since the last call, such as a failed save; cheap enough to poll} */
    List<String> takeNotices();

    /** {@return the name that the game is saved under, if it is saved} */
    Optional<String> saveName();

    /**
     * {@return why the latest turns are not saved, for as long as that is so; cheap enough to poll}
     *
     * @since 1.1
     */
    default Optional<String> saveProblem() {
        return Optional.empty();
    }

    /**
     * Waits until the latest turn is on the disk, and tries again if saving has failed.
     *
     * @return why it is not saved, if it is not
     * @since 1.1
     */
    default Optional<String> saveNow() {
        return Optional.empty();
    }

    /**
     * Waits for the last save to be written, and lets go of the files. Closing again does nothing.
     *
     * @throws HostException if the last state could not be saved
     */
    @Override
    void close();
}
