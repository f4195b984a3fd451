package dev.stoa.app.platform.match;

import dev.stoa.api.internal.match.Room;

/** A session's place in a {@link Room}, which ends when the session does. */
public interface Membership extends Room {
    /** Is called under the match's lock, once the session has closed. */
    void left();
}
