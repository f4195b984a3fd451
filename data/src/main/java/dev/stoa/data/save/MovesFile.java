package dev.stoa.data.save;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Range;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.store.Retry;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.StoredJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Holds the earlier moves of a long game while it is open, so that the save of each turn need not repeat them. Moves are
 * appended in batches, one to a line, and a save notes how much of the file it continues.
 */
final class MovesFile {
    private static final String SUFFIX = ".moves";

    private final Path file;
    private final CRC32 checksum = new CRC32();
    private List<MoveHistory.Move> moves = List.of();
    private int bytes;

    /** The first so many bytes of the file, and their CRC-32. */
    record Extent(
            @Range(min = 0, max = StoredJson.MAX_BYTES) int bytes, long checksum) {}

    private record Batch(List<MoveHistory.Move> moves) {}

    MovesFile(Path save) {
        this.file = StoredJson.sibling(save, SUFFIX);
    }

    Path path() {
        return file;
    }

    /** The number of moves that this object has written. */
    int size() {
        return moves.size();
    }

    /** What a save must note to continue those moves, if there are any. */
    Optional<Extent> extent() {
        return moves.isEmpty() ? Optional.empty() : Optional.of(new Extent(bytes, checksum.getValue()));
    }

    /** Whether a game's moves begin with the written ones, which an undo may have changed. */
    boolean isPrefixOf(List<MoveHistory.Move> all) {
        return all.size() >= size() && all.subList(0, size()).equals(moves);
    }

    /** Makes the next {@link #extendTo} begin the file again. */
    void reset() {
        moves = List.of();
        bytes = 0;
        checksum.reset();
    }

    /** Appends the moves that it lacks, and forces them to the disk. After a failure it can be called again. */
    void extendTo(List<MoveHistory.Move> all) throws IOException {
        String line = ValueJson.line(Mapper.write(new Batch(all.subList(size(), all.size())))) + "\n";
        ByteBuffer batch = ByteBuffer.wrap(line.getBytes(StandardCharsets.UTF_8));
        if (batch.limit() > StoredJson.MAX_BYTES - bytes) {
            throw new IOException("its moves are larger than " + (StoredJson.MAX_BYTES >> 20) + " megabytes");
        }
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.truncate(bytes).position(bytes);
            while (batch.hasRemaining()) {
                channel.write(batch);
            }
            channel.force(false);
        }
        bytes += batch.limit();
        checksum.update(batch.rewind());
        moves = all;
    }

    /** Reads the moves that a save continues. It returns nothing if the file is gone, damaged or another game's. */
    Optional<List<MoveHistory.Move>> read(Extent extent) throws StoreException {
        byte[] text;
        try (InputStream in = Files.newInputStream(file)) {
            text = in.readNBytes(extent.bytes());
        } catch (NoSuchFileException gone) {
            return Optional.empty();
        } catch (IOException e) {
            throw StoreException.failed("read", file, e);
        }
        CRC32 found = new CRC32();
        found.update(text);
        return found.getValue() == extent.checksum()
                ? parse(new String(text, StandardCharsets.UTF_8))
                : Optional.empty();
    }

    private static Optional<List<MoveHistory.Move>> parse(String text) {
        List<MoveHistory.Move> read = new ArrayList<>();
        try {
            for (String line : text.lines().toList()) {
                read.addAll(Mapper.read(ValueJson.read(new StringReader(line)), Batch.class)
                        .moves());
            }
            return Optional.of(read);
        } catch (IOException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    void delete() throws IOException {
        reset();
        Retry.delete(file);
    }
}
