package dev.stoa.api.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;

/**
 * An entry of a pack. Implement it with a record that has an {@code id} component. The other components are the fields
 * that packs write; annotate them with {@link Doc}, {@link Range}, {@link Size}, {@link Ref} and {@link Default}. A rule
 * that spans fields goes in the record's constructor, which throws an {@code IllegalArgumentException} with a sentence.
 *
 * <p>Saves carry their entries, so give a field that is added in a later version a {@link Default}, or old saves will not open.
 */
public interface Entry {
    /** {@return the entry's id, which is unique within its type} */
    String id();
}
