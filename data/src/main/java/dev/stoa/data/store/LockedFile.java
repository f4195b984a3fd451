package dev.stoa.data.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;

/** A file that this process has open for writing, and that no other Stoa may write until it is closed. */
public final class LockedFile implements Closeable {
    private final FileChannel channel;
    private final Closeable release;

    LockedFile(FileChannel channel, Closeable release) {
        this.channel = channel;
        this.release = release;
    }

    /** The caller must not close it, but this object. */
    public FileChannel channel() {
        return channel;
    }

    @Override
    public void close() throws IOException {
        release.close();
    }
}
