package dev.stoa.app.platform.session;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Profile;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.Feature;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.progress.Progress;
import dev.stoa.data.progress.ProgressFile;
import dev.stoa.data.progress.StoredScore;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.recording.RecordingWriter;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.StoreException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Adds a finished game to its mode's profile and high scores, and remembers if that is still to do. */
final class ResultKeeper {
    private final ProgressFile file;
    private boolean pending;
    private Optional<String> failure = Optional.empty();
    private List<HighScore> earned = List.of();

    ResultKeeper(ProgressFile file, boolean pending) {
        this.file = file;
        this.pending = pending;
    }

    /** A game has ended, or its end was taken back. */
    void expect(boolean ended) {
        pending = ended;
        failure = Optional.empty();
        earned = List.of();
    }

    boolean isPending() {
        return pending;
    }

    Optional<String> failure() {
        return failure;
    }

    List<HighScore> earned() {
        return earned;
    }

    /** Stores the result if it is pending, and tells whether it has. A mode that keeps nothing gets no file. */
    boolean store(RunningGame game, Lineup lineup, MoveLog moves, Consumer<String> notices) {
        if (!pending) {
            return false;
        }
        try {
            List<StoredScore> scores = scoresOf(game, lineup, moves);
            Profile known = game.configured().profile();
            if (!scores.isEmpty()
                    || !known.equals(Profile.EMPTY)
                    || !game.nextProfile(known, lineup.people()).equals(known)) {
                Progress stored = file.change(before -> next(before, game, lineup, moves, scores), notices);
                List<HighScore> ranked = file.ranked(stored);
                earned = scores.stream()
                        .map(stored.scores()::lastIndexOf)
                        .filter(index -> index >= 0)
                        .map(ranked::get)
                        .toList();
            }
            pending = false;
            failure = Optional.empty();
        } catch (StoreException | HostException e) {
            failure = Optional.of("The result is not in the profile and the scores yet. " + e.getMessage());
        }
        return !pending;
    }

    private Progress next(Progress before, RunningGame game, Lineup lineup, MoveLog moves, List<StoredScore> scores)
            throws StoreException {
        Progress after = before.withProfile(game.nextProfile(before.profile(), lineup.people()));
        for (StoredScore score : scores) {
            after = after.withScore(score);
        }
        for (String name : after.recordings()) {
            if (!before.recordings().contains(name)) {
                RunningGame fresh = MoveLog.restart(game);
                GameOrigin origin = fresh.origin().withPlayers(lineup.players());
                try (RecordingWriter writer =
                        file.record(name, RecordingHeader.of(origin, fresh.position(), Optional.empty()))) {
                    moves.replay(
                            fresh, (played, actionId, messages) -> writer.write(played.recorded(actionId, messages)));
                }
            }
        }
        return after;
    }

    private static List<StoredScore> scoresOf(RunningGame game, Lineup lineup, MoveLog moves) {
        Outcome outcome = game.outcome().orElseThrow();
        if (!game.info().has(Feature.SCORES)
                || outcome.scores().size() != game.seats().size()) {
            return List.of();
        }
        Optional<String> recording = moves.leadsTo(game) ? Optional.of(moves.digest(game)) : Optional.empty();
        return lineup.people().stream()
                .filter(seat -> outcome.scores().get(seat) != Outcome.NO_SCORE)
                .map(seat -> new StoredScore(
                        outcome.scores().get(seat),
                        game.seats().get(seat),
                        outcome.headline(),
                        game.seed(),
                        Instant.now().getEpochSecond(),
                        game.settings(),
                        lineup.players(),
                        moves.assisted(),
                        recording))
                .toList();
    }
}
