package dev.stoa.api.mapping;

import dev.stoa.api.value.Ref;
import java.util.List;
import java.util.Optional;

/**
 * What came of reading a tree as a record. A path leads from the root through field names and list indexes.
 *
 * @param <T> the record
 * @param result the record, if there is no mismatch
 * @param mismatches everything that does not fit
 * @param references every id in a {@link Ref} field
 */
public record Reading<T>(Optional<T> result, List<Mismatch> mismatches, List<Reference> references) {
    /**
     * A part of a tree that does not fit. For a missing field, the path leads to what should hold it.
     *
     * @param path the way to it
     * @param inName whether the field's name is wrong, and not its value
     * @param message a sentence that says what is wrong
     */
    public record Mismatch(List<String> path, boolean inName, String message) {}

    /**
     * An id that must name a content entry.
     *
     * @param path the way to it
     * @param type the record of the entry's type
     * @param id the id
     */
    public record Reference(List<String> path, Class<?> type, String id) {}
}
