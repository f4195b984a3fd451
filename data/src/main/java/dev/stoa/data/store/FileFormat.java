package dev.stoa.data.store;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The versions of one kind of file, and the way up from each to the next. To change a format, add a migration here
 * and keep a fixture of the old version.
 *
 * @param noun what such a file is called in messages
 * @param migrations the first turns version 1 into version 2, and so on
 */
public record FileFormat(String noun, List<UnaryOperator<Value.Fields>> migrations) {
    public static final String FIELD = "format";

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
        if (version.value() > current()) {
            throw StoreException.refused(file + " is a " + noun + " from a newer Stoa (format " + version.value()
                    + ", where this one reads up to " + current() + "); update Stoa to open it.");
        }
        Value.Fields upgraded = fields;
        for (int from = (int) version.value(); from < current(); from++) {
            upgraded = migrations.get(from - 1).apply(upgraded);
        }
        return upgraded;
    }

    /** Reads a file's tree as a record, which must have a {@code format} component. */
    public <T> T read(Value tree, Class<T> type, Path file) throws StoreException {
        try {
            return Mapper.read(upgrade(tree, file), type);
        } catch (IllegalArgumentException e) {
            throw StoreException.damaged(file, String.valueOf(e.getMessage()));
        }
    }
}
