package dev.stoa.data.server;

import dev.stoa.data.store.BackedUpFile;
import dev.stoa.data.store.FileFormat;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The file of a {@link StoredMatch}. Like a save, it is replaced whole, has a checksum, and has a backup that stands in for it. */
public final class MatchFile {
    private static final FileFormat FORMAT = new FileFormat("match file", List.of());

    private final Path path;
    private final BackedUpFile file;

    private record Stored(int format, StoredMatch match) {}

    public MatchFile(Path path) {
        this.path = path;
        this.file = new BackedUpFile(path);
    }

    public StoredMatch read(Consumer<String> warnings) throws StoreException {
        BackedUpFile.Contents<Stored> contents = file.read(each -> FORMAT.readChecked(each, Stored.class));
        StoredMatch match = contents.value()
                .orElseThrow(() -> StoreException.refused(
                        contents.trouble().orElseThrow() + " It has no good backup, and is left as it is."))
                .match();
        contents.trouble().ifPresent(trouble -> warnings.accept(trouble + " Its backup is used."));
        return match;
    }

    public void write(StoredMatch match) throws StoreException {
        try {
            file.write(FileFormat.withChecksum(new Stored(FORMAT.current(), match)));
        } catch (IOException e) {
            throw StoreException.failed("write", path, e);
        }
    }
}
