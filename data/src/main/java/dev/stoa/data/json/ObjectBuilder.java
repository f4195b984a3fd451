package dev.stoa.data.json;

import dev.stoa.api.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Builds a JSON object field by field, for output whose names are spelt out. */
public final class ObjectBuilder {
    private final Map<String, Value> byName = new LinkedHashMap<>();

    public static <T> Value list(List<T> items, Function<T, ? extends Value> toValue) {
        return new Value.Items(items.stream().<Value>map(toValue).toList());
    }

    public ObjectBuilder with(String name, Value value) {
        byName.put(name, value);
        return this;
    }

    public ObjectBuilder with(String name, String text) {
        return with(name, new Value.Chars(text));
    }

    public ObjectBuilder with(String name, long number) {
        return with(name, new Value.Whole(number));
    }

    public ObjectBuilder with(String name, boolean flag) {
        return with(name, new Value.Flag(flag));
    }

    public ObjectBuilder maybe(String name, Optional<? extends Value> value) {
        return value.isPresent() ? with(name, value.get()) : this;
    }

    public <T> ObjectBuilder each(String name, List<T> items, Function<T, ? extends Value> toValue) {
        return with(name, list(items, toValue));
    }

    public Value.Fields value() {
        return new Value.Fields(byName);
    }
}
