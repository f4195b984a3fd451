package dev.stoa.app.platform.match;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.data.save.SaveSlot;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The files of a match. Each turn is recorded and then saved, so that the recording always leads up to the save. */
final class MatchFiles implements MatchStore {
    private final SeatedGame seated;
    private final MatchLog log;
    private final Matches shared;
    private final Optional<Autosaver> saver;
    private final List<Recorder> recorders;
    private final Results results;
    private final Duration saveDelay;
    private long recordedTurn;

    MatchFiles(
            SeatedGame seated,
            MatchLog log,
            Matches shared,
            Optional<SaveSlot> slot,
            List<Recorder> recorders,
            Results results,
            Duration saveDelay) {
        this.seated = seated;
        this.log = log;
        this.shared = shared;
        this.recorders = recorders;
        this.results = results;
        this.saveDelay = saveDelay;
        this.recordedTurn = seated.game().turn();
        this.saver = slot.map(claimed -> new Autosaver(claimed, shared.files(), this::flushRecordings, log::addNotice));
    }

    @Override
    public void afterTurn(String actionId, List<Message> messages) {
        saver.ifPresent(
                any -> seated.summary()); // If the mode fails to show the turn, the game must not be recovered to it.
        recorders.forEach(open -> open.write(seated.game().recorded(actionId, messages), log::addNotice));
        recordedTurn++;
        results.expect(seated.outcome().isPresent());
        save();
    }

    @Override
    public void requireRewindable() {
        recorders.forEach(Recorder::requireRewindable);
    }

    /** The save goes back before the recordings do, so that they lead up to it at every moment. */
    @Override
    public void afterUndo() {
        long undone = recordedTurn - seated.game().turn();
        recordedTurn -= undone;
        results.expect(false);
        save();
        saver.ifPresent(Autosaver::flush);
        recorders.forEach(open -> open.takeBack(undone, seated, saveName(), log::addNotice));
    }

    /** The result goes first: a crash between the two could count a game twice, but never lose it. */
    @Override
    public void save() {
        storeResult();
        saver.ifPresent(autosaver -> autosaver.offer(
                seated.toSave(
                        recorders.stream()
                                .flatMap(recorder -> recorder.reference().stream())
                                .findFirst(),
                        log.recentMessages(),
                        isResultPending()),
                seated.outcome().isPresent() ? Autosaver.AFTER_FRAME : saveDelay));
    }

    private boolean storeResult() {
        return results.store(seated, log::addNotice);
    }

    private boolean flushRecordings() {
        boolean written = true;
        for (Recorder recorder : recorders) {
            written &= recorder.flush(log::addNotice);
        }
        return written;
    }

    @Override
    public Optional<String> saveNow() {
        if (storeResult()) {
            save();
        }
        return saver.flatMap(Autosaver::flush).or(results::failure);
    }

    @Override
    public Optional<String> saveProblem() {
        return saver.flatMap(Autosaver::failure).or(results::failure);
    }

    @Override
    public Optional<String> saveName() {
        return saver.map(Autosaver::name);
    }

    @Override
    public boolean isResultPending() {
        return results.isPending();
    }

    @Override
    public List<HighScore> highScores() {
        return results.earned();
    }

    /** Writes the last save that was offered. Unlike the other methods, it may be called without the match's lock. */
    void saveBeforeExit() {
        saver.ifPresent(Autosaver::writeLast);
        results.awaitRecordingsBriefly();
    }

    @Override
    public void close() {
        if (storeResult()) {
            save();
        }
        Optional<String> failure = closeFiles();
        Optional<String> unrecorded = results.awaitRecordings();
        shared.closed(this);
        if (failure.isPresent()) {
            throw new HostException("The last turns are not saved. " + failure.get());
        }
        results.failure().or(() -> unrecorded).ifPresent(problem -> {
            throw new HostException(problem
                    + saveName()
                            .map(name -> " Opening the save '" + name + "' tries again.")
                            .orElse(""));
        });
    }

    @Override
    public void abandon() {
        closeFiles();
        shared.closed(this);
    }

    /** Returns why the last save could not be written, if it could not. */
    private Optional<String> closeFiles() {
        Optional<String> failure = saver.flatMap(Autosaver::close);
        flushRecordings();
        recorders.forEach(Recorder::close);
        return failure;
    }
}
