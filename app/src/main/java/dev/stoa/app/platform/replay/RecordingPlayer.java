package dev.stoa.app.platform.replay;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.ExtensionVersions;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.data.recording.RecordedTurn;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.recording.RecordingReader;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Steps through a recording and plays each turn again. From the first turn at which the game differs it only reads, so the
 * recorded messages stay readable when the rules have changed or the mode is gone. Other words alone do not stop the game.
 */
public final class RecordingPlayer implements AutoCloseable {
    private final RecordingReader reader;
    private Optional<RecordedTurn> upcoming = Optional.empty();
    private Optional<RecordedTurn> last = Optional.empty();
    private Optional<RunningGame> running = Optional.empty();
    private Optional<String> difference = Optional.empty();
    private Optional<Rewording> rewording = Optional.empty();
    private Optional<String> damage = Optional.empty();
    private long turn;

    /** The first turn that is the same game in other words. */
    private record Rewording(long turn, String action, List<String> now) {}

    public RecordingPlayer(Installation installation, Path file) throws StoreException {
        reader = RecordingReader.open(file);
        RecordingHeader header = reader.header();
        turn = header.firstTurn();
        readAhead();
        try {
            RunningGame started = start(ConfiguredMode.stored(installation, header.origin(), "The recording"), header);
            running = Optional.of(started);
            if (!started.position().fingerprint().equals(header.fingerprint())) {
                differ("The recording differs at turn " + turn
                        + ", before its first action: the game starts differently.");
            }
        } catch (HostException | OptionException e) {
            differ(String.valueOf(e.getMessage()));
        }
    }

    private static RunningGame start(ConfiguredMode configured, RecordingHeader header) {
        return header.start().isPresent()
                ? RunningGame.restore(configured, header.seed(), header.start().get(), "The recording")
                : RunningGame.start(configured, header.seed());
    }

    public RecordingHeader header() {
        return reader.header();
    }

    public boolean hasNext() {
        return upcoming.isPresent();
    }

    /** Plays the next turn, and returns it as it was recorded. */
    public RecordedTurn next() {
        RecordedTurn recorded = upcoming.orElseThrow();
        turn++;
        running.flatMap(game -> compare(game, recorded))
                .ifPresent(how -> differ(differsAt(turn, recorded.action()) + how));
        last = upcoming;
        readAhead();
        return recorded;
    }

    private static String differsAt(long turn, String action) {
        return "The recording differs at turn " + turn + " (" + action + "): ";
    }

    private Optional<String> compare(RunningGame game, RecordedTurn recorded) {
        try {
            RecordedTurn now = game.recorded(recorded.action(), game.apply(recorded.action()));
            if (!now.fingerprint().equals(recorded.fingerprint())) {
                return Optional.of("the fingerprint is " + now.fingerprint() + ", not " + recorded.fingerprint() + ".");
            }
            if (!now.outcome().equals(recorded.outcome())) {
                return Optional.of("the outcome is " + now.outcome().orElse("still open") + ".");
            }
            if (rewording.isEmpty() && !now.messages().equals(recorded.messages())) {
                rewording = Optional.of(new Rewording(turn, recorded.action(), now.messages()));
            }
            return Optional.empty();
        } catch (RefusedException | HostException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private void differ(String sentence) {
        difference = Optional.of(sentence
                + running.map(game ->
                                ExtensionVersions.changes(game.configured().mode(), header().origin()))
                        .orElse(""));
        running = Optional.empty();
    }

    private void readAhead() {
        try {
            upcoming = reader.next();
        } catch (StoreException e) {
            upcoming = Optional.empty();
            damage = Optional.of("Turn " + (turn + 1) + " cannot be read. " + e.sentence());
        }
    }

    /** The number of the turn that was played last. */
    public long turn() {
        return turn;
    }

    /** The game, for as long as it matches the recording. */
    public Optional<RunningGame> game() {
        return running;
    }

    /** The result that the turn played last was recorded with, if any. */
    public Optional<String> recordedOutcome() {
        return last.flatMap(RecordedTurn::outcome);
    }

    /** Why the game can no longer be shown, if it cannot. */
    public Optional<String> difference() {
        return difference;
    }

    /** The first thing that went wrong. Other words count only within one release, which must repeat itself exactly. */
    public Optional<String> problem() {
        return rewording
                .filter(any -> header().isOfThisRelease())
                .map(first -> differsAt(first.turn(), first.action())
                        + "the game is the same, but its messages are now " + first.now() + ".")
                .or(() -> difference)
                .or(() -> damage);
    }

    /** Says so if another release worded the same game differently. */
    public Optional<String> note() {
        return rewording
                .filter(any -> !header().isOfThisRelease())
                .map(first ->
                        "Note: another release of Stoa made this recording, and worded some messages differently, first at turn "
                                + first.turn() + ".");
    }

    public boolean wasCutOff() {
        return reader.wasCutOff();
    }

    @Override
    public void close() {
        reader.close();
    }
}
