package dev.stoa.data.save;

import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.Retry;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.StoredJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The right to read and write one save, held by a lock that dies with the process. Where no lock can be had, the
 * save is read and written without one, and each write tries for the lock again.
 */
public final class SaveSlot implements AutoCloseable {
    static final String BACKUP = ".bak";
    private static final String DAMAGED = ".damaged";

    private final String name;
    private final Path file;
    private final Path backup;
    private @Nullable FileChannel lock;

    /** When the file was last written as far as this slot knows, to notice a writer who came while there was no lock. */
    private Instant known;

    private boolean fileIsDamaged;

    /** A save, and why it is the backup, if it is. */
    public record Loaded(Save save, Optional<String> notice) {}

    SaveSlot(String name, Path file) {
        this.name = name;
        this.file = file;
        this.backup = StoredJson.sibling(file, BACKUP);
        this.known = GameFiles.time(file);
    }

    public String name() {
        return name;
    }

    public boolean isTaken() {
        return Files.exists(file) || Files.exists(backup);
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
        String trouble = file + " is missing.";
        if (Files.exists(file)) {
            try {
                return new Loaded(SaveFormat.read(file), Optional.empty());
            } catch (StoreException e) {
                if (!e.isDamage()) {
                    throw e;
                }
                trouble = e.sentence();
                fileIsDamaged = true;
            }
        }
        try {
            Save save = SaveFormat.read(backup);
            return new Loaded(
                    save,
                    Optional.of("Opened the backup of '" + name + "', from turn "
                            + save.position().turn() + ". " + trouble));
        } catch (StoreException e) {
            throw StoreException.refused(trouble + " It has no good backup, and is left as it is.");
        }
    }

    /** Replaces the save. Whatever happens meanwhile, the file is either the old save or the new. */
    public void write(Save save) throws StoreException {
        try {
            if (lock == null && (!known.equals(GameFiles.time(file)) || !tryToClaim())) {
                throw StoreException.refused("Another Stoa has taken the save '" + name + "'.");
            }
            Path draft = StoredJson.draft(file, SaveFormat.write(save));
            if (Files.exists(file)) {
                keepAs(fileIsDamaged ? StoredJson.sibling(file, DAMAGED) : backup);
            }
            StoredJson.commit(draft, file);
            fileIsDamaged = false;
            known = GameFiles.time(file);
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }

    /** A link, unlike a move, leaves no instant at which the save is missing. */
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

    public void delete() throws StoreException {
        try {
            for (String suffix : List.of(BACKUP, DAMAGED, ".tmp", "")) {
                Retry.delete(StoredJson.sibling(file, suffix));
            }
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
