package dev.stoa.api.internal.match;

import java.util.List;
import java.util.Optional;

/**
 * The people at a match on a server, at one moment.
 *
 * @param lines the latest chat and announcements, oldest first
 * @param undo the request to take a move back, while it waits for answers
 */
public record RoomView(MatchListing match, List<Line> lines, Optional<UndoRequest> undo) {
    /**
     * Something that was said.
     *
     * @param number is higher for each later line
     * @param speaker the player who said it; nobody for an announcement of the server's
     */
    public record Line(long number, Optional<String> speaker, String text) {}

    /** A player's wish to take their last move back, and the players who have yet to agree. */
    public record UndoRequest(String player, List<String> awaited) {}

    /** Returns the lines that came after the one with a number. */
    public List<Line> linesAfter(long number) {
        return lines.stream().filter(line -> line.number() > number).toList();
    }
}
