package dev.stoa.api.internal.match;

import java.time.Duration;
import java.util.Optional;

/**
 * How fast a session lets its match take the turns that no person takes. The match follows the fastest of the sessions
 * that have read all that has happened, so it never runs away from all of them, and it rests when all are paused.
 *
 * @param botTurns the time before each move of a bot; empty to hold the bots back
 * @param automaticTurns the time before each turn of a scene that runs by itself; empty to hold such a scene
 * @param limit how many more turns the match may take
 */
public record Pace(Optional<Duration> botTurns, Optional<Duration> automaticTurns, long limit) {
    public static final long UNLIMITED = Long.MAX_VALUE;
    private static final Duration SHORTEST_ANIMATED_TURN = Duration.ofMillis(500);

    public static final Pace PAUSED = new Pace(Optional.empty(), Optional.empty(), 0);

    /** Returns the pace of some turns of either kind, with no wait between them. */
    public static Pace atOnce(long limit) {
        return new Pace(Optional.of(Duration.ZERO), Optional.of(Duration.ZERO), limit);
    }

    /** Returns the pace of some moves of bots, with no wait between them. */
    public static Pace botsAtOnce(long limit) {
        return new Pace(Optional.of(Duration.ZERO), Optional.empty(), limit);
    }

    /** Returns whether a turn's frames could be seen, and so are worth making. */
    public boolean leavesTimeForFrames() {
        return automaticTurns
                .filter(wait -> wait.compareTo(SHORTEST_ANIMATED_TURN) < 0)
                .isEmpty();
    }

    /** Returns what is left of this pace after a turn. */
    public Pace afterTurn() {
        if (limit == UNLIMITED) {
            return this;
        }
        return limit <= 1 ? PAUSED : new Pace(botTurns, automaticTurns, limit - 1);
    }
}
