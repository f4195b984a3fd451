package dev.stoa.data.store;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps two Stoas, or two games of one Stoa, from writing one file. A lock dies with its process.
 *
 * <p>On POSIX, closing any channel to a file drops all the locks that the process has on it. So while a file is locked
 * here, it is not opened for writing again, and the channels that read it stay open.
 */
public final class FileLocks {
    /** For each locked file, the channels that have finished reading it and can be used again. Guarded by the class. */
    private static final Map<Object, Deque<FileChannel>> IDLE_READERS = new HashMap<>();

    private FileLocks() {}

    /** Opens a file without changing it, or returns nothing if another game is writing it. */
    public static Optional<LockedFile> open(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A pipe that is opened for reading too would never notice that its reader has gone.
            FileChannel pipe = FileChannel.open(file, StandardOpenOption.WRITE);
            return Optional.of(new LockedFile(pipe, pipe));
        }
        return lock(file);
    }

    private static synchronized Optional<LockedFile> lock(Path file) throws IOException {
        if (Files.exists(file) && IDLE_READERS.containsKey(keyOf(file))) {
            return Optional.empty();
        }
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        if (!tryLock(channel)) {
            channel.close();
            return Optional.empty();
        }
        Object key = keyOf(file);
        Deque<FileChannel> readers = new ArrayDeque<>();
        IDLE_READERS.put(key, readers);
        return Optional.of(new LockedFile(channel, () -> unlock(key, channel, readers)));
    }

    private static synchronized void unlock(Object key, FileChannel channel, Deque<FileChannel> readers)
            throws IOException {
        IDLE_READERS.remove(key, readers);
        try (channel) {
            while (!readers.isEmpty()) {
                readers.remove().close();
            }
        }
    }

    /** Opens a file and empties it, unless another game is writing it. */
    public static LockedFile overwrite(Path file) throws IOException, StoreException {
        LockedFile locked = open(file).orElseThrow(() -> inUse(file));
        try {
            if (Files.isRegularFile(file)) {
                locked.channel().truncate(0);
            }
            return locked;
        } catch (IOException e) {
            locked.close();
            throw e;
        }
    }

    /** Whether a game is writing a file now. One that is missing or read-only counts as free. */
    public static boolean isInUse(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
            return false;
        }
        try (LockedFile free = open(file).orElse(null)) {
            return free == null;
        }
    }

    /** Reads a file that this process may have locked, and leaves that lock in place. */
    public static InputStream read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Files.newInputStream(file);
        }
        Object key = keyOf(file);
        FileChannel channel = takeReader(key, file);
        return new FilterInputStream(Channels.newInputStream(channel)) {
            private boolean closed;

            @Override
            public void close() throws IOException {
                if (!closed) {
                    closed = true;
                    returnReader(key, channel);
                }
            }
        };
    }

    private static synchronized FileChannel takeReader(Object key, Path file) throws IOException {
        Deque<FileChannel> idle = IDLE_READERS.get(key);
        return idle == null || idle.isEmpty()
                ? FileChannel.open(file)
                : idle.remove().position(0);
    }

    private static synchronized void returnReader(Object key, FileChannel channel) throws IOException {
        Deque<FileChannel> idle = IDLE_READERS.get(key);
        if (idle != null && channel.isOpen()) {
            idle.add(channel);
        } else {
            channel.close();
        }
    }

    /** The same for every path to one file. */
    private static Object keyOf(Path file) throws IOException {
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return key != null ? key : file.toRealPath();
    }

    public static StoreException inUse(Path file) {
        return StoreException.refused(
                file + " is being written by another Stoa; wait for that to end, or choose another file.");
    }

    /** The lock lies past any file's end, since on Windows it keeps readers out too. */
    static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (IOException noLocks) {
            return true; // Some network file systems have none, and there it is better to write without.
        }
    }
}
