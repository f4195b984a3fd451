package dev.stoa.api.internal.mapping;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An array is stored as a list is, so a field can change from one to the other. Only {@code byte[]} has a form of its own. */
final class ArrayFields {
    private ArrayFields() {}

    /** Whether a type is an array or holds one, short of the fields of a record. */
    static boolean occurIn(Type type) {
        return type instanceof ParameterizedType generic
                ? Stream.of(generic.getActualTypeArguments()).anyMatch(ArrayFields::occurIn)
                : type instanceof Class<?> plain && plain.isArray() && plain != byte[].class;
    }

    static List<?> asList(Object listOrArray) {
        return listOrArray instanceof List<?> list
                ? list
                : IntStream.range(0, Array.getLength(listOrArray))
                        .mapToObj(i -> Array.get(listOrArray, i))
                        .toList();
    }

    /** Turns the lists in what the decoder has read into arrays, wherever the type has those. */
    static Object restore(Object read, Type type) {
        if (!occurIn(type)) {
            return read;
        }
        if (type instanceof Class<?> arrayType) {
            List<?> items = (List<?>) read;
            Object array = Array.newInstance(arrayType.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, restore(items.get(i), arrayType.getComponentType()));
            }
            return array;
        }
        Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
        Type inner = arguments[arguments.length - 1];
        if (read instanceof Map<?, ?> map) {
            Map<Object, Object> restored = new LinkedHashMap<>();
            map.forEach((key, value) -> restored.put(key, restore(value, inner)));
            return Collections.unmodifiableMap(restored);
        }
        return read instanceof Optional<?> optional
                ? optional.map(value -> restore(value, inner))
                : ((List<?>) read).stream().map(item -> restore(item, inner)).toList();
    }
}
