package dev.stoa.app.server.guard;

import dev.stoa.api.host.HostException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A limit on the size of some folders. */
public final class DiskQuota {
    /** A small file takes a whole block, so many of them count too. */
    private static final long BLOCK_BYTES = 4096;

    private static final int TURNS_BETWEEN_CHECKS = 200;

    private final Supplier<List<Path>> folders;
    private final long bytes;
    private final String refusal;
    private final AtomicInteger uncheckedTurns = new AtomicInteger();

    public DiskQuota(Supplier<List<Path>> folders, int megabytes, String refusal) {
        this.folders = folders;
        this.bytes = (long) megabytes << 20;
        this.refusal = refusal;
    }

    public boolean isFull() {
        return folders.get().stream().mapToLong(DiskQuota::sizeOf).sum() >= bytes;
    }

    /** Throws a {@link HostException} if the limit is reached. */
    public void requireRoom() {
        if (isFull()) {
            throw new HostException(refusal);
        }
        uncheckedTurns.set(0);
    }

    /** Does the same now and then, for a game that may go on for ever. */
    void beforeTurn() {
        if (uncheckedTurns.incrementAndGet() >= TURNS_BETWEEN_CHECKS) {
            requireRoom();
        }
    }

    /** It goes by {@code File}, for which a file that is replaced meanwhile is no error. */
    private static long sizeOf(Path path) {
        String[] names = path.toFile().list();
        return names == null
                ? Math.max(BLOCK_BYTES, path.toFile().length())
                : Stream.of(names)
                        .map(path::resolve)
                        .mapToLong(DiskQuota::sizeOf)
                        .sum();
    }
}
