package dev.stoa.data.recording;

import dev.stoa.api.host.StoredGame;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.Heading;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folder where full-screen games are recorded. */
public final class RecordingFolder {
    private final GameFiles files;

    public RecordingFolder(Path folder) {
        files = new GameFiles(folder, ".jsonl");
    }

    /** Lists the recordings, newest first. */
    public List<StoredGame> list() {
        List<StoredGame> recordings = new ArrayList<>();
        files.all().forEach((name, file) -> recordings.add(Heading.of(name, file)));
        return GameFiles.newestFirst(recordings);
    }

    public Path file(String name) throws StoreException {
        return files.file(name);
    }

    /** Returns the first of {@code STEM}, {@code STEM.2} and so on that no recording has, and makes the folder. */
    public String unusedName(String stem) throws StoreException {
        try {
            Files.createDirectories(files.folder());
        } catch (IOException e) {
            throw StoreException.failed("create", files.folder(), e);
        }
        String name = stem;
        for (int number = 2; Files.exists(file(name)); number++) {
            name = stem + "." + number;
        }
        return name;
    }

    public void delete(String name) throws StoreException {
        try {
            Files.deleteIfExists(file(name));
        } catch (IOException e) {
            throw StoreException.failed("delete", file(name), e);
        }
    }
}
