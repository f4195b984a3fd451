package dev.stoa.rpg;

import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import dev.stoa.rpg.spi.Effect;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Builds a record of content as a pack would write it, so that its defaults and limits apply. A field is named by its accessor, and the compiler checks
 * the name and the value: {@code a(Weapon.class, "sword").with(Weapon::damage, 40).build()}.
 */
public final class EntryBuilder<T extends Record> {
    private final Class<T> type;
    private final Map<String, Value> fields = new LinkedHashMap<>();

    /** An accessor. Being serializable lets its name be read. */
    public interface Field<T, V> extends Function<T, V>, Serializable {}

    private EntryBuilder(Class<T> type) {
        this.type = type;
    }

    public static <T extends Record> EntryBuilder<T> a(Class<T> type) {
        return new EntryBuilder<>(type);
    }

    /** Its name is its id, until it is given another. */
    public static <T extends Record & Entry> EntryBuilder<T> a(Class<T> type, String id) {
        EntryBuilder<T> builder = a(type);
        Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .filter(List.of("id", "name")::contains)
                .forEach(field -> builder.fields.put(field, new Value.Chars(id)));
        return builder;
    }

    public EntryBuilder<T> with(Field<T, Integer> field, int value) {
        return set(field, value);
    }

    public EntryBuilder<T> with(Field<T, Boolean> field, boolean value) {
        return set(field, value);
    }

    public EntryBuilder<T> with(Field<T, String> field, String value) {
        return set(field, value);
    }

    public <V extends Enum<V>> EntryBuilder<T> with(Field<T, V> field, V value) {
        return set(field, value);
    }

    public <V extends Record> EntryBuilder<T> with(Field<T, V> field, V value) {
        return set(field, value);
    }

    public <V> EntryBuilder<T> with(Field<T, List<V>> field, List<V> values) {
        return set(field, values);
    }

    public <K, V> EntryBuilder<T> with(Field<T, Map<K, V>> field, Map<K, V> values) {
        return set(field, values);
    }

    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final <V> EntryBuilder<T> withAll(Field<T, List<V>> field, V... values) {
        return set(field, List.of(values));
    }

    public <V> EntryBuilder<T> withSome(Field<T, Optional<V>> field, V value) {
        return set(field, value);
    }

    public T build() {
        return Mapper.read(new Value.Fields(fields), type, new RpgMode().subtypes());
    }

    private EntryBuilder<T> set(Field<T, ?> field, Object value) {
        try {
            Method replace = field.getClass().getDeclaredMethod("writeReplace");
            replace.setAccessible(true);
            fields.put(((SerializedLambda) replace.invoke(field)).getImplMethodName(), valueOf(value));
            return this;
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("A field must be a method reference.", e);
        }
    }

    private static Value valueOf(Object value) {
        if (value instanceof List<?> list) {
            return new Value.Items(list.stream().map(EntryBuilder::valueOf).toList());
        }
        Map<String, Value> byName = new TreeMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, each) -> byName.put(wordFor(key), valueOf(each)));
            return new Value.Fields(byName);
        }
        if (value instanceof Record record) {
            byName.putAll(Mapper.write(record).byName());
            if (value instanceof Effect) {
                byName.put(
                        "type",
                        new Value.Chars(record.getClass()
                                .getSimpleName()
                                .replaceAll("(?<=.)(?=[A-Z])", "-")
                                .toLowerCase(Locale.ROOT)));
            }
            return new Value.Fields(byName);
        }
        if (value instanceof Boolean flag) {
            return new Value.Flag(flag);
        }
        return value instanceof Integer number ? new Value.Whole(number) : new Value.Chars(wordFor(value));
    }

    private static String wordFor(Object value) {
        return value instanceof Enum<?> constant
                ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
                : (String) value;
    }
}
