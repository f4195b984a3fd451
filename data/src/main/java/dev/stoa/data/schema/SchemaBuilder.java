package dev.stoa.data.schema;

import dev.stoa.api.value.Value;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds one JSON Schema. It leaves out the keywords that would say nothing. */
final class SchemaBuilder {
    private final Map<String, Value> fields = new LinkedHashMap<>();

    static SchemaBuilder type(String name) {
        return new SchemaBuilder().with("type", name);
    }

    SchemaBuilder with(String key, Value value) {
        fields.put(key, value);
        return this;
    }

    SchemaBuilder with(String key, SchemaBuilder object) {
        return with(key, object.value());
    }

    /** Leaves out an empty text. */
    SchemaBuilder with(String key, String text) {
        return text.isEmpty() ? this : with(key, new Value.Chars(text));
    }

    SchemaBuilder with(String key, boolean flag) {
        return with(key, new Value.Flag(flag));
    }

    /** Leaves out a bound that is no bound. */
    SchemaBuilder bound(String key, long number, long none) {
        return number == none ? this : with(key, new Value.Whole(number));
    }

    /** Leaves out an empty list. */
    SchemaBuilder words(String key, Collection<String> words) {
        return words.isEmpty()
                ? this
                : with(
                        key,
                        new Value.Items(
                                words.stream().<Value>map(Value.Chars::new).toList()));
    }

    /** Leaves out an empty list. */
    SchemaBuilder objects(String key, List<SchemaBuilder> objects) {
        return objects.isEmpty()
                ? this
                : with(
                        key,
                        new Value.Items(
                                objects.stream().map(SchemaBuilder::value).toList()));
    }

    Value value() {
        return new Value.Fields(fields);
    }
}
