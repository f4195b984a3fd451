package dev.stoa.api.internal.match;

import dev.stoa.api.game.RefusedException;

/**
 * One session's dealings with the other people at a match on a server. A change to the room wakes the session, as a move does.
 * A request that cannot be met throws a {@link RefusedException}.
 */
public interface Room {
    /** The most characters in a line of chat. */
    int LONGEST_CHAT = 200;

    /** Returns the name of this session's player. */
    String player();

    /** Returns whether the game is not this player's alone: others have seats in it, or this player only watches. */
    boolean isShared();

    /** Returns the room as it is now. It waits for nothing. */
    RoomView view();

    void say(String text);

    /** Asks the other players to take this player's last move back, or agrees if one of them has asked. */
    void requestUndo();

    void refuseUndo();

    /** Gives the seats that nobody has taken to bots, so that the match begins. Only its creator may. */
    void startWithBots();

    /** Leaves this player's seats to a bot for good, which ends the session. */
    void leaveForGood();
}
