package dev.stoa.data.recording;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.store.Position;
import dev.stoa.data.store.StoreException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** Writes a recording. Each line goes out whole as its turn is played, so a killed process loses none. */
public final class RecordingWriter implements AutoCloseable {
    private final Path file;
    private final FileChannel channel;

    private RecordingWriter(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Starts a recording. It may replace an earlier recording, but no other file that has anything in it. */
    public static RecordingWriter create(Path file, Header header) throws StoreException {
        try {
            if (Files.isRegularFile(file) && Files.size(file) > 0 && !isRecording(file)) {
                throw StoreException.refused(file + " exists and is not a recording; choose another name.");
            }
            RecordingWriter writer = new RecordingWriter(
                    file,
                    FileChannel.open(
                            file,
                            StandardOpenOption.CREATE,
                            StandardOpenOption.WRITE,
                            StandardOpenOption.TRUNCATE_EXISTING));
            writer.append(header);
            return writer;
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }

    private static boolean isRecording(Path file) {
        try {
            RecordingReader.open(file).close();
            return true;
        } catch (StoreException e) {
            return false;
        }
    }

    /**
     * Goes on with a save's recording, if the file is that save's own and passes through its position. Turns after the
     * position were never saved and are about to be played anew, so they are dropped.
     */
    public static Optional<RecordingWriter> resume(Path file, String saveName, Position position) {
        try {
            long lines = Files.isRegularFile(file) ? linesUpTo(file, saveName, position) : 0;
            long length = lengthOfLines(file, lines);
            if (length == 0) {
                return Optional.empty();
            }
            FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
            return Optional.of(
                    new RecordingWriter(file, channel.truncate(length).position(length)));
        } catch (IOException | StoreException e) {
            return Optional.empty();
        }
    }

    /** Returns 0 if the recording does not lead to the position. */
    private static long linesUpTo(Path file, String saveName, Position position) throws StoreException {
        try (RecordingReader reader = RecordingReader.open(file)) {
            Header header = reader.header();
            if (!header.save().equals(Optional.of(saveName))) {
                return 0;
            }
            Optional<String> fingerprint = Optional.of(header.fingerprint());
            for (long turn = header.firstTurn(); turn < position.turn() && fingerprint.isPresent(); turn++) {
                fingerprint = reader.next().map(Turn::fingerprint);
            }
            return fingerprint.equals(Optional.of(position.fingerprint())) ? reader.lines() : 0;
        }
    }

    /** Returns 0 unless the file is UTF-8 and has that many whole lines. */
    private static long lengthOfLines(Path file, long lines) throws IOException {
        if (lines == 0) {
            return 0;
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            long length = 0;
            for (long left = lines; left > 0; length++) {
                int next = in.read();
                if (next <= 0) {
                    return 0;
                }
                left -= next == '\n' ? 1 : 0;
            }
            return length;
        }
    }

    public void write(Turn turn) throws StoreException {
        append(turn);
    }

    private void append(Record line) throws StoreException {
        ByteBuffer bytes =
                ByteBuffer.wrap((ValueJson.line(Mapper.write(line)) + "\n").getBytes(StandardCharsets.UTF_8));
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException e) {
            close();
            throw StoreException.failed("write", file, e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
