package dev.stoa.app.replay;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.home.Installation;
import dev.stoa.app.match.Match;
import dev.stoa.app.match.Setup;
import dev.stoa.data.recording.Header;
import dev.stoa.data.recording.RecordingReader;
import dev.stoa.data.recording.Turn;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Steps through a recording and plays each turn again. From the first turn that differs it only reads, so the recorded
 * messages stay readable when the rules have changed or the mode is gone.
 */
public final class Playback implements AutoCloseable {
    private final RecordingReader reader;
    private Optional<Turn> upcoming = Optional.empty();
    private Optional<Turn> last = Optional.empty();
    private Optional<Match> match = Optional.empty();
    private Optional<String> difference = Optional.empty();
    private Optional<String> damage = Optional.empty();
    private long turn;

    public Playback(Installation installation, Path file) throws StoreException {
        reader = RecordingReader.open(file);
        Header header = reader.header();
        turn = header.firstTurn();
        readAhead();
        try {
            Match started = start(Setup.stored(installation, header.origin(), "The recording"), header);
            match = Optional.of(started);
            if (!started.position().fingerprint().equals(header.fingerprint())) {
                differ("The recording differs at turn " + turn
                        + ", before its first action: the game starts differently.");
            }
        } catch (HostException | OptionException e) {
            differ(String.valueOf(e.getMessage()));
        }
    }

    private static Match start(Setup setup, Header header) {
        return header.start().isPresent()
                ? Match.restore(setup, header.seed(), header.start().get(), "The recording")
                : Match.start(setup, header.seed());
    }

    public Header header() {
        return reader.header();
    }

    public boolean hasNext() {
        return upcoming.isPresent();
    }

    /** Plays the next turn, and returns it as it was recorded. */
    public Turn next() {
        Turn recorded = upcoming.orElseThrow();
        turn++;
        match.flatMap(game -> compare(game, recorded))
                .ifPresent(how ->
                        differ("The recording differs at turn " + turn + " (" + recorded.action() + "): " + how));
        last = upcoming;
        readAhead();
        return recorded;
    }

    private static Optional<String> compare(Match game, Turn recorded) {
        try {
            Turn now = Turn.of(recorded.action(), game.apply(recorded.action()), game.position(), game.outcome());
            if (!now.fingerprint().equals(recorded.fingerprint())) {
                return Optional.of("the fingerprint is " + now.fingerprint() + ", not " + recorded.fingerprint() + ".");
            }
            if (!now.outcome().equals(recorded.outcome())) {
                return Optional.of("the outcome is " + now.outcome().orElse("still open") + ".");
            }
            return now.messages().equals(recorded.messages())
                    ? Optional.empty()
                    : Optional.of("the game is the same, but its messages are now " + now.messages() + ".");
        } catch (RefusedException | HostException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private void differ(String sentence) {
        difference = Optional.of(sentence);
        match = Optional.empty();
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
    public Optional<Match> match() {
        return match;
    }

    /** The result that the turn played last was recorded with, if any. */
    public Optional<String> recordedOutcome() {
        return last.flatMap(Turn::outcome);
    }

    /** The first thing that went wrong: a turn that differs, or a line that cannot be read. */
    public Optional<String> problem() {
        return difference.or(() -> damage);
    }

    public boolean wasCutOff() {
        return reader.wasCutOff();
    }

    @Override
    public void close() {
        reader.close();
    }
}
