package dev.stoa.data.save;

import dev.stoa.data.store.BackedUpFile;
import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.LockedFile;
import dev.stoa.data.store.Retry;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The right to read and write one save, held by a lock that dies with the process. Where no lock can be had, the
 * save is read and written without one, and each write tries for the lock again.
 */
public final class SaveSlot implements AutoCloseable {
    /** Once a save has so many moves of its own, they go to the {@link MovesFile}. */
    private static final int MOST_MOVES = 256;

    /**
     * So many saves are written whole before the moves file is begun. By then neither the save nor its backup needs an older
     * one, and a script that resumes a game for one move never needs one at all.
     */
    private static final int WHOLE_WRITES = 3;

    private final String name;
    private final GameFiles folder;
    private final Path file;
    private final BackedUpFile stored;
    private final MovesFile earlier;
    private @Nullable LockedFile lock;

    /** When the file was last written as far as this slot knows, to notice a writer who came while there was no lock. */
    private Instant known;

    /** The writes since the save last needed the moves file. */
    private int wholeWrites;

    private @Nullable Save lastWritten;

    /** A save, and what the player should know about how it was read. */
    public record Loaded(Save save, Optional<String> notice) {}

    SaveSlot(String name, GameFiles folder) throws StoreException {
        this.name = name;
        this.folder = folder;
        this.file = folder.file(name);
        this.stored = new BackedUpFile(file);
        this.earlier = new MovesFile(file);
        this.known = GameFiles.time(file);
    }

    public String name() {
        return name;
    }

    /** Whether a name leads to this save, as one in other letter case does on Windows and macOS. */
    public boolean hasName(String other) {
        try {
            return name.equals(other) || stored.isSameFileAs(new BackedUpFile(folder.file(other)));
        } catch (IOException | StoreException noSuchSave) {
            return false;
        }
    }

    public boolean isTaken() {
        return stored.exists();
    }

    boolean isInUse() throws IOException {
        return FileLocks.isInUse(locks().resolve(name));
    }

    /** Where a game that has no recording of the player's keeps one for its score. It is deleted with the save. */
    public Path scoreRecording() {
        return file.resolveSibling(".turns").resolve(name);
    }

    private Path locks() {
        return file.resolveSibling(".locks");
    }

    /** Returns false if another game has the save. */
    boolean tryToClaim() {
        try {
            lock = FileLocks.open(Files.createDirectories(locks()).resolve(name))
                    .orElse(null);
            return lock != null;
        } catch (IOException e) {
            return true; // Nobody can be shown to have it. The first write reports what is wrong with the folder.
        }
    }

    /** Reads the save, or its backup if the save is damaged or gone. */
    public Loaded load() throws StoreException {
        BackedUpFile.Contents<SaveFormat.Contents> read = stored.read(SaveFormat::read);
        SaveFormat.Contents contents = read.value()
                .orElseThrow(() -> StoreException.refused(
                        read.trouble().orElseThrow() + " It has no good backup, and is left as it is."));
        Save save = contents.save();
        Optional<String> notice = read.trouble()
                .map(trouble -> "Opened the backup of '" + name + "', from turn "
                        + save.position().turn() + ". " + trouble);
        if (contents.earlierMoves().isEmpty()) {
            return new Loaded(save, notice);
        }
        Optional<List<MoveHistory.Move>> before =
                earlier.read(contents.earlierMoves().orElseThrow());
        if (before.isEmpty()) {
            return new Loaded(
                    save.withMoves(List.of()),
                    Optional.of(notice.map(text -> text + " ").orElse("")
                            + earlier.path()
                            + " is missing or damaged. The game goes on, but no move can be taken back,"
                            + " and a score will have no recording."));
        }
        return new Loaded(
                save.withMoves(Stream.concat(before.get().stream(), save.history().moves().stream())
                        .toList()),
                notice);
    }

    /** Replaces the save. Whatever happens meanwhile, the file is either the old save or the new. */
    public void write(Save save) throws StoreException {
        List<MoveHistory.Move> moves = save.history().moves();
        try {
            requireClaim();
            if (!earlier.isPrefixOf(moves)) {
                earlier.reset();
            }
            if (moves.size() - earlier.size() >= MOST_MOVES && (earlier.size() > 0 || wholeWrites >= WHOLE_WRITES)) {
                earlier.extendTo(moves);
            }
            replace(save);
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }

    /** Puts all the moves back in the save and its backup, so that either can be copied alone. */
    public void compact() throws StoreException {
        Save save = lastWritten;
        try {
            if (save != null && Files.exists(earlier.path())) {
                requireClaim();
                earlier.reset();
                replace(save);
                replace(save); // The first becomes the backup.
                earlier.delete();
            }
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }

    private void requireClaim() throws StoreException {
        if (lock == null && (!known.equals(GameFiles.time(file)) || !tryToClaim())) {
            throw StoreException.refused("Another Stoa has taken the save '" + name + "'.");
        }
    }

    private void replace(Save save) throws IOException {
        List<MoveHistory.Move> moves = save.history().moves();
        stored.write(SaveFormat.write(save.withMoves(moves.subList(earlier.size(), moves.size())), earlier.extent()));
        known = GameFiles.time(file);
        wholeWrites = earlier.size() > 0 ? 0 : wholeWrites + 1;
        lastWritten = save;
    }

    public void delete() throws StoreException {
        try {
            stored.delete();
            earlier.delete();
            if (Files.exists(scoreRecording())) {
                Retry.delete(scoreRecording());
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
