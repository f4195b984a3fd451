package dev.stoa.app.server;

import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.LockedFile;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;

/** The folder {@code server} in the owner's home, held by one server at a time. Only the owner can read it, since it has the players' secrets. */
final class ServerFolder implements AutoCloseable {
    private final Path path;
    private final LockedFile lock;

    ServerFolder(StoaHome home) throws StoreException {
        path = home.folder().resolve("server");
        try {
            if (!Files.isDirectory(path)) {
                PosixFileAttributeView posix =
                        Files.getFileAttributeView(Files.createDirectories(path), PosixFileAttributeView.class);
                if (posix != null) {
                    posix.setPermissions(PosixFilePermissions.fromString("rwx------"));
                }
            }
            Files.createDirectories(players());
            Files.createDirectories(matches());
            lock = FileLocks.open(path.resolve(".lock"))
                    .orElseThrow(() -> StoreException.refused(
                            "Another server is using " + path + "; stop it, or give this one another STOA_HOME."));
        } catch (IOException e) {
            throw StoreException.failed("write", path, e);
        }
    }

    Path path() {
        return path;
    }

    Path settings() {
        return path.resolve("server.json");
    }

    Path hostKey() {
        return path.resolve("host_key");
    }

    Path players() {
        return path.resolve("players");
    }

    Path matches() {
        return path.resolve("matches");
    }

    Path logs() {
        return path.resolve("logs");
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
