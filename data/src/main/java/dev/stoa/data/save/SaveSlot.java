package dev.stoa.data.save;

import dev.stoa.data.store.BackedUpFile;
import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The right to read and write one save, held by a lock that dies with the process. Where no lock can be had, the
 * save is read and written without one, and each write tries for the lock again.
 */
public final class SaveSlot implements AutoCloseable {

    private final String name;
    private final Path file;
    private final BackedUpFile stored;
    private @Nullable FileChannel lock;

    /** When the file was last written as far as this slot knows, to notice a writer who came while there was no lock. */
    private Instant known;

    /** A save, and why it is the backup, if it is. */
    public record Loaded(Save save, Optional<String> notice) {}

    SaveSlot(String name, Path file) {
        this.name = name;
        this.file = file;
        this.stored = new BackedUpFile(file);
        this.known = GameFiles.time(file);
    }

    public String name() {
        return name;
    }

    public boolean isTaken() {
        return stored.exists();
    }

    /** Returns false if another process has the save. */
    boolean tryToClaim() {
        try {
            lock = FileLocks.open(Files.createDirectories(file.resolveSibling(".locks"))
                            .resolve(name))
                    .orElse(null);
            return lock != null;
        } catch (IOException e) {
            return true; // Nobody can be shown to have it. The first write reports what is wrong with the folder.
        }
    }

    /** Reads the save, or its backup if the save is damaged or gone. */
    public Loaded load() throws StoreException {
        BackedUpFile.Contents<Save> contents = stored.read(SaveFormat::read);
        Save save = contents.value()
                .orElseThrow(() -> StoreException.refused(
                        contents.trouble().orElseThrow() + " It has no good backup, and is left as it is."));
        return new Loaded(
                save,
                contents.trouble()
                        .map(trouble -> "Opened the backup of '" + name + "', from turn "
                                + save.position().turn() + ". " + trouble));
    }

    /** Replaces the save. Whatever happens meanwhile, the file is either the old save or the new. */
    public void write(Save save) throws StoreException {
        try {
            if (lock == null && (!known.equals(GameFiles.time(file)) || !tryToClaim())) {
                throw StoreException.refused("Another Stoa has taken the save '" + name + "'.");
            }
            stored.write(SaveFormat.write(save));
            known = GameFiles.time(file);
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }

    public void delete() throws StoreException {
        try {
            stored.delete();
        } catch (IOException e) {
            throw StoreException.failed("delete", file, e);
        }
    }

    @Override
    public void close() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
