package dev.stoa.data.store;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The versions of one kind of file, and the way up from each to the next. To change a format, add a migration here
 * and keep a fixture of the old version.
 *
 * @param noun what such a file is called in messages
 * @param migrations the first turns version 1 into version 2, and so on
 */
public record FileFormat(String noun, List<UnaryOperator<Value.Fields>> migrations) {
    public static final String FIELD = "format";
    private static final String CHECKSUM = "checksum";

    public int current() {
        return migrations.size() + 1;
    }

    /** Returns the fields of a file as the current version has them. */
    public Value.Fields upgrade(Value tree, Path file) throws StoreException {
        if (!(tree instanceof Value.Fields fields)
                || !(fields.byName().get(FIELD) instanceof Value.Whole version)
                || version.value() < 1) {
            throw StoreException.damaged(file, "it does not begin as a " + noun + " does.");
        }
        requireNotNewer(version, file);
        Value.Fields upgraded = fields;
        for (int from = (int) version.value(); from < current(); from++) {
            upgraded = migrations.get(from - 1).apply(upgraded);
        }
        return upgraded;
    }

    /** Refuses a file whose {@code format} field shows that a newer Stoa wrote it. */
    public void requireNotNewer(@Nullable Value format, Path file) throws StoreException {
        if (format instanceof Value.Whole version && version.value() > current()) {
            throw StoreException.refused(file + " is a " + noun + " from a newer Stoa (format " + version.value()
                    + ", where this one reads up to " + current() + "); update Stoa to open it.");
        }
    }

    /** Reads a file's tree as a record, which must have a {@code format} component. */
    public <T> T read(Value tree, Class<T> type, Path file) throws StoreException {
        try {
            return Mapper.read(upgrade(tree, file), type);
        } catch (IllegalArgumentException e) {
            throw StoreException.damaged(file, String.valueOf(e.getMessage()));
        }
    }

    /** Gives a record's fields and a checksum of them, for {@link #readChecked}. */
    public static Value.Fields withChecksum(Record stored) {
        Map<String, Value> fields = new LinkedHashMap<>(Mapper.write(stored).byName());
        fields.put(CHECKSUM, checksum(fields));
        return new Value.Fields(fields);
    }

    public <T> T readChecked(Path file, Class<T> type) throws StoreException {
        Value tree = StoredJson.read(file);
        Map<String, Value> fields =
                new LinkedHashMap<>(tree instanceof Value.Fields object ? object.byName() : Map.of());
        Value written = fields.remove(CHECKSUM);
        T stored = read(new Value.Fields(fields), type, file);
        if (!checksum(fields).equals(written)) {
            throw StoreException.damaged(file, "its checksum does not match its text.");
        }
        return stored;
    }

    /** It leaves out the mode's id, so that a user can follow a mode that was renamed. */
    private static Value checksum(Map<String, Value> fields) {
        Map<String, Value> covered = new HashMap<>(fields);
        covered.remove("mode");
        return new Value.Chars(Digest.of(new Value.Fields(covered)));
    }
}
