package dev.stoa.data.store;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** Tries a change to a folder a few times, since Windows refuses one while a virus scanner or indexer has the file. */
public final class Retry {
    private static final int TRIES = 6;
    private static final long FIRST_PAUSE_NANOS = 10_000_000;

    private Retry() {}

    /** A rename or a deletion. */
    public interface Change {
        void run() throws IOException;
    }

    public static void run(Change change) throws IOException {
        for (int tried = 1; ; tried++) {
            try {
                change.run();
                return;
            } catch (FileSystemException e) {
                if (tried == TRIES || e instanceof NoSuchFileException) {
                    throw e;
                }
                LockSupport.parkNanos(FIRST_PAUSE_NANOS << (tried - 1));
            }
        }
    }

    public static void delete(Path file) throws IOException {
        run(() -> Files.deleteIfExists(file));
    }
}
