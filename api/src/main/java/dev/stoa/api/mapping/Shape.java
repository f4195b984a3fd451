package dev.stoa.api.mapping;

import dev.stoa.api.internal.mapping.RecordAccess;
import dev.stoa.api.internal.mapping.Shapes;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Extensible;
import dev.stoa.api.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values that a Java type accepts. Validation and JSON Schema both derive from it. Later versions may add shapes. */
public sealed interface Shape {
    /**
     * Describes a type.
     *
     * @param type a record, sealed interface of records, or other type that {@link Mapper} takes
     * @return its shape
     */
    static Shape of(Class<?> type) {
        return Shapes.of(type);
    }

    /**
     * An {@code int} or a {@code long}.
     *
     * @param min the least value
     * @param max the greatest value
     * @param wide whether it is a {@code long}
     */
    record Whole(long min, long max, boolean wide) implements Shape {}

    /**
     * A {@code double}.
     *
     * @param min the least value; {@code Long.MIN_VALUE} for no limit
     * @param max the greatest value; {@code Long.MAX_VALUE} for no limit
     */
    record Decimal(long min, long max) implements Shape {}

    /**
     * A string.
     *
     * @param min the fewest code points
     * @param max the most code points
     * @param refersTo the content type whose id it is, if any
     */
    record Chars(int min, int max, Optional<Class<?>> refersTo) implements Shape {}

    /** A {@code boolean}. */
    record Flag() implements Shape {}

    /** A {@code byte[]}. */
    record Bytes() implements Shape {}

    /** Any {@link Value}, kept as it is. */
    record Anything() implements Shape {}

    /**
     * An enum.
     *
     * @param constants its constants by their written names: {@code TWO_HANDS} is {@code two-hands}
     */
    record Choice(Map<String, Object> constants) implements Shape {}

    /**
     * A list, or an array of anything but bytes.
     *
     * @param item the shape of each item
     * @param min the fewest items
     * @param max the most items
     */
    record ListOf(Shape item, int min, int max) implements Shape {}

    /**
     * A map.
     *
     * @param key a string or an enum
     * @param value the shape of each value
     * @param min the fewest entries
     * @param max the most entries
     */
    record MapOf(Shape key, Shape value, int min, int max) implements Shape {}

    /**
     * A record. Its fields are looked up on demand, so that a record may contain itself.
     *
     * @param type the record
     */
    record Struct(Class<?> type) implements Shape {
        /** {@return the fields, in the order of their declaration} */
        public List<Field> fields() {
            return RecordAccess.of(type).fields();
        }

        /** {@return the record's {@link Doc}, or an empty string} */
        public String doc() {
            Doc doc = type.getAnnotation(Doc.class);
            return doc == null ? "" : doc.value();
        }
    }

    /**
     * A sealed interface of records. A field named {@value #TAG} tells them apart.
     *
     * @param cases the records by their written names: {@code DrainMagic} is {@code drain-magic}
     */
    record Union(Map<String, Struct> cases) implements Shape {
        /** The field that names the case. */
        public static final String TAG = "type";
    }

    /**
     * An {@link Extensible} interface, whose cases depend on what is installed.
     *
     * @param type the interface
     * @since 1.1
     */
    record Open(Class<?> type) implements Shape {
        /**
         * Settles the cases.
         *
         * @param subtypes the records that a mode and its extensions list
         * @return the union of those that implement the interface
         */
        public Union among(List<Class<? extends Record>> subtypes) {
            return Shapes.union(subtypes.stream().filter(type::isAssignableFrom).toList());
        }
    }

    /**
     * A record's component.
     *
     * @param name its name, in Java and in packs
     * @param shape what it accepts
     * @param doc its {@link Doc}, or an empty string
     * @param optional whether its Java type is an {@code Optional} around the shape
     * @param fallback what stands in when it is left out, if anything
     */
    record Field(String name, Shape shape, String doc, boolean optional, Optional<Value> fallback) {
        /** {@return whether leaving the field out is a mistake} */
        public boolean required() {
            return !optional && fallback.isEmpty();
        }
    }
}
