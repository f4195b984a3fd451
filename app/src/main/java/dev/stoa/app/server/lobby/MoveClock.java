package dev.stoa.app.server.lobby;

import dev.stoa.data.server.MatchProgress;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** The time that a player has for a move. Its timer runs only while one of the match's players is there. The match's lock guards it. */
final class MoveClock {
    /** What a player has left at least when the wait was not their fault, or kept nobody waiting. */
    private static final Duration GRACE = Duration.ofMinutes(2);

    private final Optional<Duration> perMove;
    private final ServerParts server;
    private Optional<Instant> armedFor = Optional.empty();
    private Optional<Future<?>> timer = Optional.empty();

    MoveClock(Optional<Duration> perMove, ServerParts server) {
        this.perMove = perMove;
        this.server = server;
    }

    Optional<Instant> deadline(MatchProgress progress) {
        return perMove.map(progress.time()::plus);
    }

    /** Moves the start of a turn on, if it leaves too little time from now. */
    MatchProgress withGrace(MatchProgress progress) {
        return perMove.filter(any -> progress.toMove().isPresent())
                .map(time ->
                        server.clock().instant().minus(time.compareTo(GRACE) > 0 ? time.minus(GRACE) : Duration.ZERO))
                .filter(progress.time()::isBefore)
                .map(progress::at)
                .orElse(progress);
    }

    /** Has something run at a deadline, in place of what was to run before. With no deadline, nothing runs. */
    void arm(Optional<Instant> deadline, Consumer<Instant> whenOut) {
        if (!deadline.equals(armedFor)) {
            armedFor = deadline;
            timer.ifPresent(pending -> pending.cancel(false));
            timer = deadline.map(time ->
                    server.schedule(Duration.between(server.clock().instant(), time), () -> whenOut.accept(time)));
        }
    }

    boolean isArmedFor(Instant deadline) {
        return armedFor.equals(Optional.of(deadline));
    }
}
