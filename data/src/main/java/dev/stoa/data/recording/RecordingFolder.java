package dev.stoa.data.recording;

import dev.stoa.api.host.StoredGame;
import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.Retry;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.SummaryReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The folder where full-screen games are recorded. */
public final class RecordingFolder {

    private final GameFiles files;

    public RecordingFolder(Path folder) {
        files = new GameFiles(folder, ".jsonl");
    }

    /** Lists the recordings, newest first. */
    public List<StoredGame> list() {
        List<StoredGame> recordings = new ArrayList<>();
        files.all()
                .forEach((name, file) -> recordings.add(SummaryReader.ofRecording(
                        name,
                        file,
                        RecordingReader.lastTurn(file)
                                .flatMap(RecordedTurn::outcome)
                                .isPresent())));
        return GameFiles.newestFirst(recordings);
    }

    /** Whether a recording is as it was listed, leads to an outcome and is not in use. It is read whole, since {@link #list} believes a file's last line. */
    public boolean canClear(StoredGame listed) {
        String name = listed.name();
        try (RecordingReader reader = RecordingReader.open(file(name))) {
            Optional<RecordedTurn> turn = reader.next();
            while (turn.isPresent() && turn.get().outcome().isEmpty()) {
                turn = reader.next();
            }
            return turn.isPresent()
                    && GameFiles.time(file(name)).equals(listed.time())
                    && !FileLocks.isInUse(file(name));
        } catch (StoreException | IOException unreadable) {
            return false;
        }
    }

    public Path file(String name) throws StoreException {
        return files.file(name);
    }

    /** Returns the first of {@code STEM}, {@code STEM.2} and so on that no recording has. */
    public String unusedName(String stem) throws StoreException {
        String name = stem;
        for (int number = 2; Files.exists(file(name)); number++) {
            name = stem + "." + number;
        }
        return name;
    }

    /** Starts a recording, of which nothing is written until it is flushed. */
    public RecordingWriter begin(String name, RecordingHeader header) throws StoreException {
        Path file = file(name);
        return RecordingWriter.pending(file, header, () -> {
            Files.createDirectories(files.folder());
            return FileLocks.overwrite(file);
        });
    }

    public void delete(String name) throws StoreException {
        Path file = file(name);
        try {
            if (FileLocks.isInUse(file)) {
                throw FileLocks.inUse(file);
            }
            Retry.delete(file);
        } catch (IOException e) {
            throw StoreException.failed("delete", file, e);
        }
    }
}
