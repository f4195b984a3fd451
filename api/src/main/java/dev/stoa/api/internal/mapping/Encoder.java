package dev.stoa.api.internal.mapping;

import dev.stoa.api.mapping.Shape;
import dev.stoa.api.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes Java objects as values. */
public final class Encoder {
    private Encoder() {}

    public static Map<String, Value> fields(Object record) {
        RecordAccess access = RecordAccess.of(record.getClass());
        List<Shape.Field> fields = access.fields();
        Map<String, Value> written = new LinkedHashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            Shape.Field field = fields.get(i);
            Object component = access.component(record, i);
            Optional<?> present = field.optional() ? (Optional<?>) component : Optional.of(component);
            present.ifPresent(value -> written.put(field.name(), encode(value, field.shape())));
        }
        access.omitted().forEach(written::remove);
        return written;
    }

    private static Value encode(Object object, Shape shape) {
        if (shape instanceof Shape.ListOf list) {
            List<Value> items = new ArrayList<>();
            ArrayFields.asList(object).forEach(item -> items.add(encode(item, list.item())));
            return new Value.Items(items);
        }
        if (shape instanceof Shape.MapOf map) {
            Map<String, Value> entries = new LinkedHashMap<>();
            ((Map<?, ?>) object).forEach((key, value) -> entries.put(name(key), encode(value, map.value())));
            return new Value.Fields(entries);
        }
        if (shape instanceof Shape.Union || shape instanceof Shape.Open) {
            Map<String, Value> tagged = new LinkedHashMap<>();
            tagged.put(
                    Shape.Union.TAG,
                    new Value.Chars(Shapes.writtenName(object.getClass().getSimpleName())));
            tagged.putAll(fields(object));
            return new Value.Fields(tagged);
        }
        return shape instanceof Shape.Struct ? new Value.Fields(fields(object)) : scalar(object);
    }

    private static Value scalar(Object object) {
        if (object instanceof Value value) {
            return value;
        }
        if (object instanceof Double decimal) {
            return new Value.Decimal(decimal);
        }
        if (object instanceof Number whole) {
            return new Value.Whole(whole.longValue());
        }
        if (object instanceof Boolean flag) {
            return new Value.Flag(flag);
        }
        return object instanceof byte[] bytes ? new Value.Bytes(bytes) : new Value.Chars(name(object));
    }

    private static String name(Object stringOrEnum) {
        return stringOrEnum instanceof Enum<?> constant ? Shapes.writtenName(constant.name()) : (String) stringOrEnum;
    }
}
