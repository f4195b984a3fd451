package dev.stoa.data.store;

import dev.stoa.api.value.Value;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A file that is replaced whole, and whose last version stands in for it if it is damaged or gone. */
public final class BackedUpFile {
    public static final String BACKUP = ".bak";
    private static final String DAMAGED = ".damaged";

    private final Path file;
    private final Path backup;
    private boolean fileIsDamaged;

    /** Reads one kind of file. */
    public interface Parser<T> {
        T read(Path file) throws StoreException;
    }

    /** What was read, unless the backup is no good either, and what is wrong with the file itself, if anything. */
    public record Contents<T>(Optional<T> value, Optional<String> trouble) {}

    public BackedUpFile(Path file) {
        this.file = file;
        this.backup = StoredJson.sibling(file, BACKUP);
    }

    public boolean exists() {
        return Files.exists(file) || Files.exists(backup);
    }

    /** Whether two paths lead to one file, or where that is gone, to one backup. */
    public boolean isSameFileAs(BackedUpFile other) throws IOException {
        return Files.exists(file) ? Files.isSameFile(file, other.file) : Files.isSameFile(backup, other.backup);
    }

    /** It throws only if the file may be whole but cannot be used, as when a newer Stoa wrote it. */
    public <T> Contents<T> read(Parser<T> parser) throws StoreException {
        String trouble = file + " is missing.";
        if (Files.exists(file)) {
            try {
                return new Contents<>(Optional.of(parser.read(file)), Optional.empty());
            } catch (StoreException e) {
                if (!e.isDamage()) {
                    throw e;
                }
                trouble = e.sentence();
                fileIsDamaged = true;
            }
        }
        try {
            return new Contents<>(Optional.of(parser.read(backup)), Optional.of(trouble));
        } catch (StoreException e) {
            return new Contents<>(Optional.empty(), Optional.of(trouble));
        }
    }

    /** Whatever happens meanwhile, the file is either the old or the new. One that was found damaged is set aside. */
    public void write(Value.Fields fields) throws IOException {
        Path draft = StoredJson.draft(file, fields);
        if (Files.exists(file)) {
            keepAs(fileIsDamaged ? StoredJson.sibling(file, DAMAGED) : backup);
        }
        StoredJson.commit(draft, file);
        fileIsDamaged = false;
    }

    /** A link, unlike a move, leaves no instant at which the file is missing. */
    private void keepAs(Path copy) throws IOException {
        Path draft = StoredJson.sibling(copy, ".tmp");
        Retry.delete(draft);
        try {
            Files.createLink(draft, file);
        } catch (UnsupportedOperationException | FileSystemException e) {
            Files.copy(file, draft);
        }
        StoredJson.commit(draft, copy);
        Retry.delete(draft); // A move between two links to one file does nothing.
    }

    public void delete() throws IOException {
        for (String suffix : List.of(BACKUP, DAMAGED, ".tmp", "")) {
            Retry.delete(StoredJson.sibling(file, suffix));
        }
    }
}
