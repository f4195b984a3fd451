package dev.stoa.data.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** Keeps two Stoas from writing one file. A lock dies with its process. */
public final class FileLocks {
    private FileLocks() {}

    /** Opens a file without changing it, or returns nothing if another Stoa is writing it. */
    public static Optional<FileChannel> open(Path file) throws IOException {
        // A pipe that is opened for reading too would never notice that its reader has gone.
        FileChannel channel = Files.exists(file) && !Files.isRegularFile(file)
                ? FileChannel.open(file, StandardOpenOption.WRITE)
                : FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        if (Files.isRegularFile(file) && !tryLock(channel)) {
            channel.close();
            return Optional.empty();
        }
        return Optional.of(channel);
    }

    /** Opens a file and empties it, unless another Stoa is writing it. */
    public static FileChannel overwrite(Path file) throws IOException, StoreException {
        FileChannel channel = open(file).orElseThrow(() -> inUse(file));
        return Files.isRegularFile(file) ? channel.truncate(0) : channel;
    }

    public static StoreException inUse(Path file) {
        return StoreException.refused(
                file + " is being written by another Stoa; wait for that to end, or choose another file.");
    }

    /** The lock lies past any file's end, since on Windows it keeps readers out too. */
    static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (OverlappingFileLockException heldHere) {
            return false;
        } catch (IOException noLocks) {
            return true; // Some network file systems have none, and there it is better to write without.
        }
    }
}
