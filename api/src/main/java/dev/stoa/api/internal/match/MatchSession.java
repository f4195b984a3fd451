package dev.stoa.api.internal.match;

import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import java.util.List;
import java.util.Optional;

/**
 * One front end's place at a match. The match moves on without it, when other players and bots take their turns, so a
 * front end works from the {@link SeatView} that {@link #update} gave it last. The methods of {@link Session} read the
 * match as it is at that moment.
 */
public interface MatchSession extends Session {
    /** Returns the seats that this session plays: several at a shared keyboard, and none for a spectator. */
    List<Seat> ownSeats();

    /**
     * Returns what this session may see now, with what has happened since the last call. The match waits for this before it
     * takes another turn at this session's pace.
     *
     * @throws HostException if the mode or a bot has failed, which ends the match
     */
    SeatView update();

    /**
     * Takes a turn for the viewer's seat. Its messages come with the next {@link #update}.
     *
     * @param turnId the {@link SeatView#turnId} of the view in which the player chose the action
     * @throws RefusedException if another seat is to move, that turn is past, or the action is not offered
     */
    void move(long turnId, String actionId);

    /** Does what {@link #undo} does, but leaves its messages for the next {@link #update}. */
    void takeBack();

    /** Tells the match how fast it may take the turns that no person takes. A session begins {@link Pace#PAUSED}. */
    void setPace(Pace pace);

    /**
     * Has the match call a listener when there is something to {@link #update}, or a hint is ready. The call may come on any
     * thread, and must return at once.
     */
    void onChange(Runnable listener);

    /** Waits until something has happened that {@link #update} has not given yet. */
    void awaitChange();

    /** Returns the other people at the match, if it is on a server. */
    Optional<Room> room();

    /**
     * Returns whether the game is not this player's alone. There are then no hints and no rematch, {@link #takeBack} only asks
     * the other players, and {@link #seed} is refused until the game is over.
     */
    default boolean isShared() {
        return room().filter(Room::isShared).isPresent();
    }

    /** Whether the host has said something, or moves have been taken back, since the last {@link #update}. It does not block. */
    default boolean hasUrgentNews() {
        return false;
    }

    /** Returns whether the player has asked for a hint in this game. */
    boolean hinted();
}
