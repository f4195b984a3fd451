package dev.stoa.app.platform.process;

import dev.stoa.data.text.DebugLog;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** The file that keeps what a bot's processes write to stderr, for its author. It is begun anew by each command, and has a limit. */
final class ErrorLog {
    private static final int MOST_BYTES = 1 << 20;

    private final Path file;
    private int written;
    private boolean kept;

    ErrorLog(Path file) {
        this.file = file;
    }

    synchronized void append(byte[] bytes, int length) {
        if (written >= MOST_BYTES) {
            return;
        }
        try {
            Files.createDirectories(file.resolveSibling(""));
            try (OutputStream out = Files.newOutputStream(
                    file,
                    StandardOpenOption.CREATE,
                    written == 0 ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND)) {
                out.write(bytes, 0, length);
                written += length;
                if (written >= MOST_BYTES) {
                    out.write("\n(The rest is left out.)\n".getBytes(StandardCharsets.UTF_8));
                }
            }
            kept = true;
        } catch (IOException e) {
            DebugLog.trace(e); // A failure's message still quotes the last line.
            written = MOST_BYTES;
        }
    }

    /** Returns the file, if anything is in it. */
    synchronized Optional<Path> file() {
        return kept ? Optional.of(file) : Optional.empty();
    }
}
