package dev.stoa.app.platform.match;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.mode.Feature;
import dev.stoa.data.recording.RecordedTurn;
import dev.stoa.data.recording.RecordingFolder;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.recording.RecordingWriter;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** A recording under way. It tells the player when the disk refuses it, and when it has caught up. */
final class Recorder {
    private final RecordingWriter writer;
    private final Optional<String> reference;
    private Optional<String> failure = Optional.empty();

    private interface Writing {
        void run() throws StoreException;
    }

    private Recorder(RecordingWriter writer, Optional<String> reference) {
        this.writer = writer;
        this.reference = reference;
    }

    static Recorder toFile(Path file, SeatedGame game, Optional<String> saveName) throws StoreException {
        return new Recorder(
                RecordingWriter.create(file, header(game, saveName)),
                Optional.of(file.toAbsolutePath().toString()));
    }

    static Recorder inFolder(RecordingFolder folder, SeatedGame game, String saveName) throws StoreException {
        String name = folder.unusedName(saveName);
        return new Recorder(folder.begin(name, header(game, Optional.of(saveName))), Optional.of(name));
    }

    static Optional<Recorder> resume(RecordingFolder folder, String reference, SaveSlot slot, GamePosition position) {
        try {
            Path file = Path.of(reference).isAbsolute() ? Path.of(reference) : folder.file(reference);
            return RecordingWriter.resume(file, slot::hasName, position)
                    .map(writer -> new Recorder(writer, Optional.of(reference)));
        } catch (StoreException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    /**
     * Begins or continues a recording that the player does not see, from which a score's can be copied. Where there is none,
     * the score's is made by playing the game again, so no failure is reported.
     */
    static Optional<Recorder> forScore(SaveSlot slot, SeatedGame game) {
        Path file = slot.scoreRecording();
        GamePosition position = game.game().position();
        try {
            Files.createDirectories(file.resolveSibling(""));
            Optional<RecordingWriter> writer = position.turn() == 0
                    ? Optional.of(RecordingWriter.overwrite(file, header(game, Optional.of(slot.name()))))
                    : RecordingWriter.resumeOwn(file, position);
            if (writer.isEmpty()) {
                Files.deleteIfExists(file); // The save has gone on without it.
            }
            return writer.map(open -> new Recorder(open, Optional.empty()));
        } catch (IOException | StoreException e) {
            return Optional.empty();
        }
    }

    private static RecordingHeader header(SeatedGame game, Optional<String> saveName) {
        return RecordingHeader.of(
                game.origin(),
                game.game().position(),
                saveName,
                game.game().info().has(Feature.SECRETS));
    }

    /** How a save finds it again: a name in the recordings folder, or an absolute path. One {@link #forScore} has neither. */
    Optional<String> reference() {
        return reference;
    }

    void write(RecordedTurn turn, Consumer<String> notices) {
        attempt(() -> writer.write(turn), notices);
    }

    void requireRewindable() {
        if (reference.isPresent() && !writer.canTakeBack()) {
            throw new RefusedException(
                    "No move can be taken back, since the recording " + reference.get() + " is no ordinary file.");
        }
    }

    void takeBack(long turns, SeatedGame game, Optional<String> saveName, Consumer<String> notices) {
        attempt(() -> writer.takeBack(turns, header(game, saveName)), notices);
    }

    /** Writes what is waiting, and returns whether it could. */
    boolean flush(Consumer<String> notices) {
        return attempt(writer::flush, notices);
    }

    boolean isFromStart() {
        return writer.isFromStart();
    }

    boolean copyIfComplete(Path copy) throws IOException {
        return writer.copyIfComplete(copy);
    }

    void close() {
        writer.close();
    }

    private synchronized boolean attempt(Writing writing, Consumer<String> notices) {
        Optional<String> before = failure;
        try {
            writing.run();
            failure = Optional.empty();
        } catch (StoreException e) {
            failure = Optional.of(e.sentence());
        }
        if (reference.isPresent() && !failure.equals(before)) {
            notices.accept(
                    failure.map(reason -> "The recording is behind. " + reason).orElse("The recording has caught up."));
        }
        return failure.isEmpty();
    }
}
