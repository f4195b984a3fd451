package dev.stoa.app.platform.match;

import dev.stoa.api.host.HighScore;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A match's result, for all the players who get it. Who they are is settled when the game ends. */
final class Results {
    private final Supplier<List<ResultKeeper>> findKeepers;
    private volatile List<ResultKeeper> keepers = List.of();

    Results(Supplier<List<ResultKeeper>> findKeepers) {
        this.findKeepers = findKeepers;
    }

    /** A game has ended, or its end was taken back. */
    void expect(boolean ended) {
        if (ended && keepers.isEmpty()) {
            keepers = findKeepers.get();
        }
        keepers.forEach(keeper -> keeper.expect(ended));
    }

    /** A game that was resumed may be over, with a result or a score's recording that is still to be written. */
    void afterOpening(SeatedGame seated, boolean pending) {
        if (pending) {
            expect(true);
        } else if (seated.outcome().isPresent()) {
            keepers = findKeepers.get();
            keepers.forEach(keeper -> keeper.recordIfMissing(seated));
        }
    }

    /** Stores what is pending, and tells whether it has stored anything. */
    boolean store(SeatedGame seated, Consumer<String> notices) {
        boolean stored = false;
        for (ResultKeeper keeper : keepers) {
            stored |= keeper.store(seated, notices);
        }
        return stored;
    }

    boolean isPending() {
        return keepers.stream().anyMatch(ResultKeeper::isPending);
    }

    Optional<String> failure() {
        return keepers.stream().flatMap(keeper -> keeper.failure().stream()).findFirst();
    }

    List<HighScore> earned() {
        return keepers.stream().flatMap(keeper -> keeper.earned().stream()).toList();
    }

    /** Waits for the scores' recordings, and says why one could not be written, if one could not. */
    Optional<String> awaitRecordings() {
        return keepers.stream()
                .flatMap(keeper -> keeper.awaitScoreRecording().stream())
                .reduce((first, next) -> first);
    }

    void awaitRecordingsBriefly() {
        keepers.forEach(ResultKeeper::awaitScoreRecordingBriefly);
    }
}
