package dev.stoa.data.recording;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.LockedFile;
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
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes a recording. Each line goes out whole as its turn is played, so a killed process loses none. What the disk
 * refuses waits in memory for the next try.
 */
public final class RecordingWriter implements AutoCloseable {
    private static final long MOST_WAITING_BYTES = 64 << 20;
    private static final int BLOCK_BYTES = 8 << 10;

    private final Path file;
    private final Opener opener;
    private final Deque<Step> waiting = new ArrayDeque<>();
    private final boolean fromStart;
    private long waitingBytes;
    private @Nullable LockedFile locked;

    interface Opener {
        LockedFile open() throws IOException, StoreException;
    }

    /** A change to the file. After a failure it can be run again. */
    private interface Step {
        void apply(FileChannel channel) throws IOException;
    }

    private RecordingWriter(Path file, boolean fromStart, Opener opener) {
        this.fromStart = fromStart;
        this.file = file;
        this.opener = opener;
    }

    static RecordingWriter pending(Path file, RecordingHeader header, Opener opener) {
        RecordingWriter writer = new RecordingWriter(file, header.firstTurn() == 0, opener);
        writer.enqueue(header);
        return writer;
    }

    /** Starts a recording in place of whatever the file holds. */
    public static RecordingWriter overwrite(Path file, RecordingHeader header) throws StoreException {
        return pending(file, header, () -> FileLocks.overwrite(file)).flushedOrClosed();
    }

    /** Starts a recording. It may replace an earlier recording that has ended, but no other file with anything in it. */
    public static RecordingWriter create(Path file, RecordingHeader header) throws StoreException {
        RecordingWriter writer = pending(file, header, () -> {
            if (Files.isRegularFile(file) && Files.size(file) > 0 && !isRecording(file)) {
                throw StoreException.refused(file + " exists and is not a recording; choose another name.");
            }
            return FileLocks.overwrite(file);
        });
        return writer.flushedOrClosed();
    }

    private RecordingWriter flushedOrClosed() throws StoreException {
        try {
            flush();
            return this;
        } catch (StoreException e) {
            close();
            throw e;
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
    public static Optional<RecordingWriter> resume(Path file, Predicate<String> namesTheSave, GamePosition position) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (RecordingReader reader = RecordingReader.open(file)) {
            long length = lengthOfLines(file, linesUpTo(reader, namesTheSave, position));
            if (length == 0) {
                return Optional.empty();
            }
            return Optional.of(appendingAt(file, reader.header().firstTurn() == 0, length));
        } catch (IOException | StoreException e) {
            return Optional.empty();
        }
    }

    /**
     * As {@link #resume}, for a file that only Stoa writes and that begins at the start of its game. Such a file nearly always
     * ends at the position, and then only its last line is read.
     */
    public static Optional<RecordingWriter> resumeOwn(Path file, GamePosition position)
            throws IOException, StoreException {
        boolean endsThere = RecordingReader.lastTurn(file)
                .filter(last ->
                        last.turn() == position.turn() && last.fingerprint().equals(position.fingerprint()))
                .isPresent();
        return endsThere && endsWithNewline(file)
                ? Optional.of(appendingAt(file, true, Files.size(file)))
                : resume(file, anyName -> true, position);
    }

    private static boolean endsWithNewline(Path file) throws IOException {
        try (InputStream in = FileLocks.read(file)) {
            in.skipNBytes(Files.size(file) - 1);
            return in.read() == '\n';
        }
    }

    private static RecordingWriter appendingAt(Path file, boolean fromStart, long length) throws StoreException {
        RecordingWriter writer = new RecordingWriter(
                file, fromStart, () -> FileLocks.open(file).orElseThrow(() -> FileLocks.inUse(file)));
        writer.waiting.add(open -> open.truncate(length).position(length));
        return writer.flushedOrClosed();
    }

    /** Returns 0 if the recording does not lead to the position. */
    private static long linesUpTo(RecordingReader reader, Predicate<String> namesTheSave, GamePosition position)
            throws StoreException {
        return reader.header().save().filter(namesTheSave).isPresent() && reader.skipTo(position) ? reader.lines() : 0;
    }

    /** Returns 0 unless the file is UTF-8 and has that many whole lines. */
    private static long lengthOfLines(Path file, long lines) throws IOException {
        if (lines == 0) {
            return 0;
        }
        try (InputStream in = new BufferedInputStream(FileLocks.read(file))) {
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

    /** If this fails the turn is kept, and a later write or flush catches up. */
    public synchronized void write(RecordedTurn turn) throws StoreException {
        enqueue(turn);
        flush();
    }

    /**
     * Takes the last turns back.
     *
     * @param anew the header of the game as it now stands, for a recording that began later than that
     */
    public synchronized void takeBack(long turns, RecordingHeader anew) throws StoreException {
        waiting.add(open -> open.truncate(lengthWithout(open, turns)).position(open.size()));
        Step header = append(bytesOf(anew));
        waiting.add(open -> {
            if (open.size() == 0) {
                header.apply(open);
            }
        });
        flush();
    }

    /** Whether it begins at the start of its game, and not in the middle. */
    public boolean isFromStart() {
        return fromStart;
    }

    /** Copies the recording to another file, and returns true, if it holds every turn of its game. */
    public synchronized boolean copyIfComplete(Path copy) throws IOException {
        if (!fromStart || locked == null || !waiting.isEmpty() || waitingBytes > 0 || !Files.isRegularFile(file)) {
            return false;
        }
        FileChannel source = locked.channel();
        try (FileChannel target = FileChannel.open(
                copy, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            for (long done = 0; done < source.size(); ) {
                done += source.transferTo(done, source.size() - done, target);
            }
        }
        return true;
    }

    /** What went into a pipe cannot be taken back. */
    public boolean canTakeBack() {
        return Files.isRegularFile(file) || !Files.exists(file);
    }

    /** Finds where the last lines begin, or 0 if the header is one of them. Blank lines do not count. */
    private static long lengthWithout(FileChannel channel, long lines) throws IOException {
        ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);
        long left = lines;
        boolean inLine = false;
        for (long end = channel.size(); end > 0; end -= block.limit()) {
            long start = Math.max(0, end - BLOCK_BYTES);
            channel.read(block.clear().limit((int) (end - start)), start);
            for (int i = block.limit() - 1; i >= 0; i--) {
                if (block.get(i) == '\n' && inLine && --left == 0) {
                    return start + i + 1;
                }
                inLine = block.get(i) != '\n' && (inLine || !Character.isWhitespace(block.get(i)));
            }
        }
        return 0;
    }

    private void enqueue(Record line) {
        if (waitingBytes <= MOST_WAITING_BYTES) {
            byte[] bytes = bytesOf(line);
            waiting.add(append(bytes));
            waitingBytes += waiting.size() > 1 ? bytes.length : 0;
        }
    }

    private static byte[] bytesOf(Record line) {
        return (ValueJson.line(Mapper.write(line)) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static Step append(byte[] bytes) {
        ByteBuffer unwritten = ByteBuffer.wrap(bytes);
        return open -> {
            while (unwritten.hasRemaining()) {
                open.write(unwritten);
            }
        };
    }

    public synchronized void flush() throws StoreException {
        if (waitingBytes > MOST_WAITING_BYTES) {
            waiting.clear();
            throw StoreException.refused("More than " + (MOST_WAITING_BYTES >> 20) + " MB could not be written to "
                    + file + ", so it ends there.");
        }
        try {
            if (locked == null) {
                locked = opener.open();
            }
            for (; !waiting.isEmpty(); waiting.remove()) {
                waiting.element().apply(locked.channel());
            }
            waitingBytes = 0;
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (locked != null) {
                locked.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
