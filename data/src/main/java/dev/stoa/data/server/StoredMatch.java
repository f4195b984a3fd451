package dev.stoa.data.server;

import dev.stoa.api.internal.match.RoomView;
import java.util.List;

/**
 * A shared match, apart from its game, which is an ordinary save.
 *
 * @param interrupted whether the server had the match open when it last wrote this, so that the game may be ahead of {@code progress}
 * @param delivered whether the game is over, and its players have been given its recording
 */
public record StoredMatch(
        MatchTerms terms,
        MatchRoster roster,
        MatchProgress progress,
        List<RoomView.Line> chat,
        boolean interrupted,
        boolean delivered) {}
