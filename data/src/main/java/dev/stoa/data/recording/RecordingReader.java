package dev.stoa.data.recording;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.StoredJson;
import dev.stoa.data.text.Encodings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a recording a turn at a time. A last line that was cut off ends it; a bad line elsewhere is damage. */
public final class RecordingReader implements AutoCloseable {
    private static final int SHORT_TAIL = 4 << 10;
    private static final int LONG_TAIL = 1 << 20;

    private final Path file;
    private final BufferedReader in;
    private final RecordingHeader header;
    private long lines;
    private boolean lineEnded;
    private boolean cutOff;

    private RecordingReader(Path file, BufferedReader in) throws StoreException {
        this.file = file;
        this.in = in;
        Value first = nextValue().orElseThrow(() -> StoreException.damaged(file, "it has no whole first line."));
        this.header = RecordingHeader.FORMAT.read(first, RecordingHeader.class, file);
    }

    public static RecordingReader open(Path file) throws StoreException {
        try {
            InputStream bytes = FileLocks.read(file);
            try {
                return new RecordingReader(file, Encodings.reader(bytes));
            } catch (StoreException | IOException e) {
                bytes.close();
                throw e;
            }
        } catch (IOException e) {
            throw StoreException.failed("read", file, e);
        }
    }

    /** Reads only a recording's last line, and gives it if it is a turn. */
    static Optional<RecordedTurn> lastTurn(Path file) {
        return lastTurn(file, SHORT_TAIL);
    }

    private static Optional<RecordedTurn> lastTurn(Path file, int tailBytes) {
        try (InputStream in = FileLocks.read(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - tailBytes));
            String tail = new String(in.readNBytes(tailBytes), StandardCharsets.UTF_8).stripTrailing();
            int start = tail.lastIndexOf('\n');
            if (start < 0) {
                return tailBytes < LONG_TAIL ? lastTurn(file, LONG_TAIL) : Optional.empty();
            }
            return Optional.of(
                    Mapper.read(ValueJson.read(new StringReader(tail.substring(start))), RecordedTurn.class));
        } catch (IOException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    public RecordingHeader header() {
        return header;
    }

    public Optional<RecordedTurn> next() throws StoreException {
        Optional<Value> line = nextValue();
        try {
            return line.map(value -> Mapper.read(value, RecordedTurn.class));
        } catch (IllegalArgumentException e) {
            throw StoreException.damaged(file, "line " + lines + " is not a turn. " + e.getMessage());
        }
    }

    /** Reads from the start up to a position, and returns whether the recording passes through it. */
    public boolean skipTo(GamePosition position) throws StoreException {
        Optional<String> fingerprint = Optional.of(header.fingerprint());
        for (long turn = header.firstTurn(); turn < position.turn() && fingerprint.isPresent(); turn++) {
            fingerprint = next().map(RecordedTurn::fingerprint);
        }
        return fingerprint.equals(Optional.of(position.fingerprint()));
    }

    /** Whether the file ended in the middle of a line. */
    public boolean wasCutOff() {
        return cutOff;
    }

    /** The number of lines read so far. */
    long lines() {
        return lines;
    }

    private Optional<Value> nextValue() throws StoreException {
        String line;
        do {
            line = nextLine();
        } while (line.isBlank() && lineEnded);
        if (line.isBlank()) {
            return Optional.empty();
        }
        try {
            return Optional.of(ValueJson.read(new StringReader(line)));
        } catch (IOException e) {
            if (lineEnded) {
                throw StoreException.damaged(file, "line " + lines + " is not JSON.");
            }
            cutOff = true;
            return Optional.empty();
        }
    }

    private String nextLine() throws StoreException {
        StringBuilder line = new StringBuilder();
        try {
            int unit = in.read();
            // No JSON holds a zero, so a file of zeros stops here at once.
            while (unit > 0 && unit != '\n') {
                if (line.append((char) unit).length() > StoredJson.MAX_BYTES) {
                    throw StoreException.damaged(
                            file, "line " + (lines + 1) + " is longer than " + (StoredJson.MAX_BYTES >> 20) + " MB.");
                }
                unit = in.read();
            }
            lineEnded = unit >= 0;
            if (unit == 0) {
                line.append('\0');
            }
        } catch (IOException e) {
            throw StoreException.failed("read", file, e);
        }
        lines++;
        return line.toString();
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
