package dev.stoa.ui;

import dev.stoa.api.internal.match.MatchSession;

/** A way for a person to play. It closes every session that it is given or starts. */
public interface FrontEnd {
    /** Shows the main menu until the player leaves. */
    ExitReason menu();

    /** Plays a game or a recording that is already open. */
    ExitReason play(MatchSession session);
}
