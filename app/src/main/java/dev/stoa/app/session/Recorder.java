package dev.stoa.app.session;

import dev.stoa.app.match.Match;
import dev.stoa.data.recording.Header;
import dev.stoa.data.recording.RecordingFolder;
import dev.stoa.data.recording.RecordingWriter;
import dev.stoa.data.store.Position;
import dev.stoa.data.store.StoreException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A recording under way.
 *
 * @param reference how a save finds it again: a name in the recordings folder, or an absolute path
 */
record Recorder(RecordingWriter writer, String reference) {
    static Recorder toFile(Path file, Match match, Optional<String> saveName) throws StoreException {
        return new Recorder(create(file, match, saveName), file.toAbsolutePath().toString());
    }

    static Recorder inFolder(RecordingFolder folder, Match match, String saveName) throws StoreException {
        String name = folder.unusedName(saveName);
        return new Recorder(create(folder.file(name), match, Optional.of(saveName)), name);
    }

    static Optional<Recorder> resume(RecordingFolder folder, String reference, String saveName, Position position) {
        try {
            Path file = Path.of(reference).isAbsolute() ? Path.of(reference) : folder.file(reference);
            return RecordingWriter.resume(file, saveName, position).map(writer -> new Recorder(writer, reference));
        } catch (StoreException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static RecordingWriter create(Path file, Match match, Optional<String> saveName) throws StoreException {
        return RecordingWriter.create(file, Header.of(match.origin(), match.position(), saveName));
    }
}
