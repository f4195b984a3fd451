package dev.stoa.app.platform.match;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Profile;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.Feature;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.progress.Progress;
import dev.stoa.data.progress.ProgressFile;
import dev.stoa.data.progress.StoredScore;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.text.DebugLog;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Adds a finished game to one player's profile and high scores, and remembers if that is still to do. */
final class ResultKeeper {
    private final ProgressFile file;
    private final List<Integer> people;
    private final Optional<LocalDate> day;
    private final Optional<Recorder> gameRecorder;
    private final Executor pool;
    private boolean pending;
    private volatile Optional<String> failure = Optional.empty();
    private List<HighScore> earned = List.of();
    private volatile Optional<ScoreRecorder> scoreRecorder = Optional.empty();

    /** {@code people} are the player's seats, and {@code day} is the day in whose list the scores go, if any. */
    ResultKeeper(
            ProgressFile file,
            List<Integer> people,
            Optional<LocalDate> day,
            Optional<Recorder> gameRecorder,
            Executor pool) {
        this.file = file;
        this.people = people;
        this.day = day;
        this.gameRecorder = gameRecorder;
        this.pool = pool;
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
    boolean store(SeatedGame seated, Consumer<String> notices) {
        if (!pending) {
            return false;
        }
        RunningGame game = seated.game();

        try {
            List<StoredScore> scores = scoresOf(seated);
            boolean hinted = seated.hinted();
            Profile known = game.configured().profile();
            if (!scores.isEmpty()
                    || !known.equals(Profile.EMPTY)
                    || !game.nextProfile(known, people, hinted).equals(known)) {
                awaitScoreRecording(); // An earlier ending may have been taken back, and still be recording.
                Progress stored = file.change(
                        before -> before.withProfile(game.nextProfile(before.profile(), people, hinted))
                                .withScores(scores),
                        notices);
                List<HighScore> ranked = file.ranked(stored);
                earned = scores.stream()
                        .map(stored.scores()::lastIndexOf)
                        .filter(index -> index >= 0)
                        .map(ranked::get)
                        .toList();
                recordIfMissing(seated);
            }
            pending = false;
            failure = Optional.empty();
        } catch (StoreException | HostException e) {
            failure = Optional.of("The result is not in the profile and the scores yet. " + e.getMessage());
        }
        return !pending;
    }

    /** Copies or begins the recording of a finished game, if a stored score names one that is not there. */
    void recordIfMissing(SeatedGame seated) {
        Optional<String> name = recordingName(seated);
        try {
            if (name.isPresent() && file.lacksRecording(name.get()) && !copyRecording(name.get())) {
                scoreRecorder = Optional.of(ScoreRecorder.start(file, name.get(), seated, pool));
            }
        } catch (StoreException e) {
            DebugLog.trace(e); // Progress that cannot be read shows no score either.
        }
    }

    private boolean copyRecording(String name) {
        try {
            return gameRecorder.isPresent() && file.record(name, gameRecorder.get()::copyIfComplete);
        } catch (StoreException e) {
            return false; // The ScoreRecorder then meets the same failure, and reports it.
        }
    }

    /** Waits for a score's recording that is being made, and says why it could not be written, if it could not. */
    Optional<String> awaitScoreRecording() {
        return scoreRecorder.flatMap(ScoreRecorder::finish);
    }

    void awaitScoreRecordingBriefly() {
        scoreRecorder.ifPresent(ScoreRecorder::awaitBeforeExit);
    }

    private static Optional<String> recordingName(SeatedGame seated) {
        RunningGame game = seated.game();
        return game.outcome().isPresent()
                        && game.info().has(Feature.SCORES)
                        && seated.moves().isComplete(game)
                ? Optional.of(seated.moves().digest(game))
                : Optional.empty();
    }

    private List<StoredScore> scoresOf(SeatedGame seated) {
        RunningGame game = seated.game();
        Outcome outcome = game.outcome().orElseThrow();
        if (!game.info().has(Feature.SCORES)
                || outcome.scores().size() != game.seats().size()) {
            return List.of();
        }
        Optional<String> recording = recordingName(seated);
        return people.stream()
                .filter(seat -> outcome.scores().get(seat) != Outcome.NO_SCORE)
                .map(seat -> new StoredScore(
                        outcome.scores().get(seat),
                        game.seats().get(seat),
                        outcome.headline(),
                        game.seed(),
                        Instant.now().getEpochSecond(),
                        game.settings(),
                        seated.lineup().players(),
                        seated.plugins(),
                        seated.moves().assisted(),
                        recording,
                        day.map(LocalDate::toString)))
                .toList();
    }
}
