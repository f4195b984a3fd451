package dev.stoa.api.content;

import java.lang.reflect.RecordComponent;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A type of entry that a mode's packs may hold. Validation and JSON Schema derive from its record. Immutable. */
public final class ContentType {
    private static final List<String> PACK_KEYS = List.of("type", "patch", "remove", "pack");

    private final String name;
    private final Class<? extends Entry> record;

    private ContentType(String name, Class<? extends Entry> record) {
        this.name = Objects.requireNonNull(name, "a content type has a null name");
        this.record = record;
    }

    /**
     * Declares a content type.
     *
     * @param <T> the record
     * @param name what packs write as the entry's {@code type}
     * @param record a record with an {@code id}, and no component named {@code type}, {@code patch}, {@code remove} or
     *     {@code pack}
     * @return the content type
     */
    public static <T extends Record & Entry> ContentType of(String name, Class<T> record) {
        List<String> fields = Stream.of(record.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        if (!fields.contains("id") || !Collections.disjoint(fields, PACK_KEYS)) {
            throw new IllegalArgumentException(
                    record.getSimpleName() + " needs a component named id, and none of " + PACK_KEYS + ".");
        }
        return new ContentType(name, record);
    }

    /** {@return what packs write as the entry's {@code type}} */
    public String name() {
        return name;
    }

    /** {@return the record that entries are read into} */
    public Class<? extends Entry> record() {
        return record;
    }
}
