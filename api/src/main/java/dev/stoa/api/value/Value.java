package dev.stoa.api.value;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable tree of plain data. Stoa stores it as JSON. It has no null: what is absent is left out. */
public sealed interface Value {
    /**
     * Named values, in order.
     *
     * @param byName the values
     */
    record Fields(Map<String, Value> byName) implements Value {
        /**
         * Copies the map and keeps its order.
         *
         * @param byName the values
         */
        public Fields {
            byName = Collections.unmodifiableMap(new LinkedHashMap<>(byName));
            if (byName.containsKey(null) || byName.containsValue(null)) {
                throw new NullPointerException("a map to be stored holds a null");
            }
        }
    }

    /**
     * A list.
     *
     * @param values the items
     */
    record Items(List<Value> values) implements Value {
        /**
         * Copies the list.
         *
         * @param values the items
         */
        public Items {
            values = List.copyOf(values);
        }
    }

    /**
     * A whole number.
     *
     * @param value the number
     */
    record Whole(long value) implements Value {}

    /**
     * A number with a fraction.
     *
     * @param value a finite number
     */
    record Decimal(double value) implements Value {
        /**
         * Refuses what JSON cannot hold.
         *
         * @param value a finite number
         */
        public Decimal {
            if (!Double.isFinite(value)) {
                throw new IllegalArgumentException(value + " is not a finite number");
            }
        }
    }

    /**
     * A string.
     *
     * @param value the characters
     */
    record Chars(String value) implements Value {
        /**
         * Refuses a null.
         *
         * @param value the characters
         */
        public Chars {
            Objects.requireNonNull(value, "a string to be stored is null");
        }
    }

    /**
     * True or false.
     *
     * @param value which
     */
    record Flag(boolean value) implements Value {}

    /** Packed bytes, for state that is too large to be a list. */
    final class Bytes implements Value {
        private final byte[] bytes;

        /**
         * Holds a copy of some bytes.
         *
         * @param bytes the bytes to copy
         */
        public Bytes(byte[] bytes) {
            this.bytes = bytes.clone();
        }

        /** {@return a read-only view of the bytes, which copies nothing} */
        public ByteBuffer buffer() {
            return ByteBuffer.wrap(bytes).asReadOnlyBuffer();
        }

        /** {@return a copy of the bytes} */
        public byte[] toArray() {
            return bytes.clone();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Bytes that && Arrays.equals(bytes, that.bytes);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(bytes);
        }

        @Override
        public String toString() {
            return "Bytes[" + bytes.length + "]";
        }
    }
}
