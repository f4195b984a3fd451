package dev.stoa.data.schema;

import dev.stoa.api.value.Value;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds one JSON object. */
final class Json {
    private final Map<String, Value> fields = new LinkedHashMap<>();

    static Json type(String name) {
        return new Json().with("type", name);
    }

    Json with(String key, Value value) {
        fields.put(key, value);
        return this;
    }

    Json with(String key, Json object) {
        return with(key, object.value());
    }

    /** Leaves out an empty text. */
    Json with(String key, String text) {
        return text.isEmpty() ? this : with(key, new Value.Chars(text));
    }

    Json with(String key, boolean flag) {
        return with(key, new Value.Flag(flag));
    }

    /** Leaves out a bound that is no bound. */
    Json bound(String key, long number, long none) {
        return number == none ? this : with(key, new Value.Whole(number));
    }

    /** Leaves out an empty list. */
    Json words(String key, Collection<String> words) {
        return words.isEmpty()
                ? this
                : with(
                        key,
                        new Value.Items(
                                words.stream().<Value>map(Value.Chars::new).toList()));
    }

    /** Leaves out an empty list. */
    Json objects(String key, List<Json> objects) {
        return objects.isEmpty()
                ? this
                : with(key, new Value.Items(objects.stream().map(Json::value).toList()));
    }

    Value value() {
        return new Value.Fields(fields);
    }
}
