package dev.stoa.api.internal.match;

import dev.stoa.api.host.Message;
import java.util.List;
import java.util.Optional;

/**
 * What has happened in a match since a session last asked.
 *
 * @param rewound whether moves were taken back first, so that the messages shown so far no longer hold
 * @param turns the turns that the viewer has not been told of, oldest first
 * @param refusal why the game refused its own automatic turn, which has paused the session
 * @param notices what the host has to say, such as that a save failed
 */
public record MatchNews(boolean rewound, List<Turn> turns, Optional<String> refusal, List<String> notices) {
    public static final MatchNews NONE = new MatchNews(false, List.of(), Optional.empty(), List.of());

    /** The messages of one turn. */
    public record Turn(List<Message> messages, boolean byBot) {}

    /** Returns whether the position may have changed. */
    public boolean movedOn() {
        return rewound || !turns.isEmpty();
    }

    /** Returns the messages of all the turns. */
    public List<Message> messages() {
        return turns.stream().flatMap(turn -> turn.messages().stream()).toList();
    }
}
