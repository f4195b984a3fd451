package dev.stoa.data.store;

import com.google.gson.stream.JsonWriter;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.text.Encodings;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes whole JSON files, so that a reader never sees half of one. */
public final class StoredJson {
    /** A ring of ten million needs about 42 MB. */
    public static final int MAX_BYTES = 256 << 20;

    /** Gson reads 255 levels, and bytes take one. */
    private static final int MAX_DEPTH = 250;

    private static final Pattern PLACE = Pattern.compile("at line (\\d+) column (\\d+)");

    private StoredJson() {}

    public static Value read(Path file) throws StoreException {
        byte[] bytes;
        try {
            if (Files.size(file) > MAX_BYTES || !Files.isRegularFile(file)) {
                throw StoreException.refused(file + " is not a file of at most " + (MAX_BYTES >> 20) + " MB.");
            }
            bytes = Files.readAllBytes(file);
        } catch (IOException e) {
            throw StoreException.failed("read", file, e);
        }
        try {
            return ValueJson.read(Encodings.reader(new ByteArrayInputStream(bytes)));
        } catch (IOException e) {
            Matcher place = PLACE.matcher(String.valueOf(e.getMessage()));
            throw StoreException.damaged(
                    file,
                    "it is cut off or is not JSON"
                            + (place.find() ? " at line " + place.group(1) + ", column " + place.group(2) + "." : "."));
        }
    }

    /**
     * Writes a file beside the target and forces it to the disk. {@link #commit} then puts it in place. What {@link #read}
     * would refuse is refused here, before it can take the place of a good file.
     */
    public static Path draft(Path target, Value.Fields fields) throws IOException {
        if (!fits(fields, MAX_DEPTH)) {
            throw new IOException("it is nested more than " + MAX_DEPTH + " levels deep");
        }
        Files.createDirectories(target.toAbsolutePath().getParent());
        Path draft = sibling(target, ".tmp");
        Retry.delete(draft);
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Writer out = new BufferedWriter(
                    new OutputStreamWriter(Channels.newOutputStream(channel), StandardCharsets.UTF_8));
            JsonWriter json = ValueJson.writer(out);
            ValueJson.write(fields, json);
            out.write('\n');
            out.flush();
            if (channel.size() > MAX_BYTES) {
                throw new IOException("it is larger than " + (MAX_BYTES >> 20) + " megabytes");
            }
            channel.force(false);
        } catch (IOException e) {
            Retry.delete(draft);
            throw e;
        }
        return draft;
    }

    private static boolean fits(Value value, int levels) {
        Collection<Value> inner = value instanceof Value.Fields fields
                ? fields.byName().values()
                : value instanceof Value.Items items ? items.values() : List.of();
        for (Value part : inner) {
            if (levels == 0 || !fits(part, levels - 1)) {
                return false;
            }
        }
        return true;
    }

    public static void commit(Path draft, Path target) throws IOException {
        Retry.run(() -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING));
    }

    public static Path sibling(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
