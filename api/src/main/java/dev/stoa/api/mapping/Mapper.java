package dev.stoa.api.mapping;

import dev.stoa.api.internal.mapping.Decoder;
import dev.stoa.api.internal.mapping.Encoder;
import dev.stoa.api.value.Extensible;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Value;
import java.util.List;

/**
 * Maps records to value trees and back.
 *
 * <p>A field may be an {@code int}, {@code long}, {@code double}, {@code boolean}, {@code String}, {@code byte[]},
 * {@link Value}, enum, record, sealed interface of records, {@code List}, (since 1.2) array such as {@code int[]} or {@code long[][]}, {@code Map} with string or enum keys, or an
 * {@code Optional} of one of these. Names are stored, never positions, so reordering fields or constants is safe.
 */
public final class Mapper {
    private Mapper() {}

    /**
     * Turns a record into a tree.
     *
     * @param record a record with no null in it
     * @return its fields; an empty optional is left out, and so is an empty {@link OmitEmpty} field
     */
    public static Value.Fields write(Record record) {
        return new Value.Fields(Encoder.fields(record));
    }

    /**
     * Turns a tree into a record.
     *
     * @param <T> the record
     * @param value the tree
     * @param type the record's class
     * @return the record
     * @throws IllegalArgumentException if the tree does not fit; the message names the first mismatch and its path
     */
    public static <T> T read(Value value, Class<T> type) {
        return read(value, type, List.of());
    }

    /**
     * Turns a tree into a record that may hold {@link Extensible} interfaces.
     *
     * @param <T> the record
     * @param value the tree
     * @param type the record's class
     * @param subtypes the records that implement them
     * @return the record
     * @throws IllegalArgumentException if the tree does not fit; the message names the first mismatch and its path
     * @since 1.1
     */
    public static <T> T read(Value value, Class<T> type, List<Class<? extends Record>> subtypes) {
        Reading<T> reading = inspect(value, type, subtypes);
        return reading.result().orElseThrow(() -> {
            Reading.Mismatch first = reading.mismatches().get(0);
            String place = first.path().isEmpty() ? "" : "At " + String.join(".", first.path()) + ": ";
            return new IllegalArgumentException(place + first.message());
        });
    }

    /**
     * Turns a tree into a record if it fits, and finds everything that does not.
     *
     * @param <T> the record
     * @param value the tree
     * @param type the record's class
     * @return the record or its mismatches, and the ids that the tree refers to
     */
    public static <T> Reading<T> inspect(Value value, Class<T> type) {
        return inspect(value, type, List.of());
    }

    /**
     * Inspects a tree for a record that may hold {@link Extensible} interfaces.
     *
     * @param <T> the record
     * @param value the tree
     * @param type the record's class
     * @param subtypes the records that implement them
     * @return the record or its mismatches, and the ids that the tree refers to
     * @since 1.1
     */
    public static <T> Reading<T> inspect(Value value, Class<T> type, List<Class<? extends Record>> subtypes) {
        return new Decoder(subtypes).read(value, type);
    }
}
