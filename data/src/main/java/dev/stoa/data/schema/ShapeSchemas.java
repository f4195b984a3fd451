package dev.stoa.data.schema;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Turns shapes into schemas. An object has a partial form too, for patches and entries that extend another, in which
 * any field may be left out or be null.
 */
final class ShapeSchemas {
    private static final int MOST_SUGGESTED_IDS = 200;

    private final Content content;
    private final Map<String, Json> definitions = new TreeMap<>();

    ShapeSchemas(Content content) {
        this.content = content;
    }

    Json definitions() {
        Json all = new Json();
        definitions.forEach(all::with);
        return all;
    }

    /** Describes a record, which may also have the given keys. */
    Json object(Shape.Struct struct, boolean partial, Map<String, Json> keys) {
        Json properties = new Json();
        List<String> required = new ArrayList<>();
        for (Shape.Field field : struct.fields()) {
            Json schema = of(field.shape(), partial);
            Json property = (partial || !field.required() ? orNull(schema) : schema).with("description", field.doc());
            field.fallback().ifPresent(value -> property.with("default", value));
            properties.with(field.name(), property);
            if (field.required() && !partial) {
                required.add(field.name());
            }
        }
        new TreeMap<>(keys).forEach(properties::with);
        return Json.type("object")
                .with("description", struct.doc())
                .with("properties", properties)
                .words("required", required)
                .with("additionalProperties", false);
    }

    /** Offers the ids of a type for completion, without forbidding those of other packs. */
    Json idOf(Class<?> record) {
        List<String> ids = Entry.class.isAssignableFrom(record)
                ? content.all(record.asSubclass(Entry.class)).stream()
                        .map(Entry::id)
                        .limit(MOST_SUGGESTED_IDS)
                        .toList()
                : List.of();
        return Json.type("string").words("examples", ids);
    }

    /** Picks a schema by an object's {@code type}, so that an editor complains of one case and not of all. */
    static Json byType(Map<String, Json> cases) {
        List<Json> choices = new ArrayList<>();
        cases.forEach((name, schema) -> choices.add(new Json()
                .with("if", has(Shape.Union.TAG, new Json().with("const", name)))
                .with("then", schema)));
        return Json.type("object")
                .with(
                        "properties",
                        new Json().with(Shape.Union.TAG, Json.type("string").words("enum", cases.keySet())))
                .objects("allOf", choices);
    }

    static Json has(String key, Json value) {
        return new Json().with("properties", new Json().with(key, value)).words("required", List.of(key));
    }

    private Json of(Shape shape, boolean partial) {
        if (shape instanceof Shape.Struct struct) {
            return defined(struct, partial, Map.of());
        }
        if (shape instanceof Shape.Union union) {
            Map<String, Json> cases = new LinkedHashMap<>();
            union.cases()
                    .forEach((name, struct) ->
                            cases.put(name, defined(struct, partial, Map.of(Shape.Union.TAG, Json.type("string")))));
            return byType(cases).words("required", partial ? List.of() : List.of(Shape.Union.TAG));
        }
        if (shape instanceof Shape.ListOf list) {
            return Json.type("array")
                    .with("items", of(list.item(), false))
                    .bound("minItems", list.min(), 0)
                    .bound("maxItems", list.max(), Integer.MAX_VALUE);
        }
        if (shape instanceof Shape.MapOf map) {
            Json value = of(map.value(), partial);
            return Json.type("object")
                    .with("propertyNames", of(map.key(), false))
                    .with("additionalProperties", partial ? orNull(value) : value)
                    .bound("minProperties", partial ? 0 : map.min(), 0)
                    .bound("maxProperties", map.max(), Integer.MAX_VALUE);
        }
        return scalar(shape);
    }

    private Json scalar(Shape shape) {
        if (shape instanceof Shape.Whole whole) {
            return Json.type("integer")
                    .bound("minimum", whole.min(), Long.MIN_VALUE)
                    .bound("maximum", whole.max(), Long.MAX_VALUE);
        }
        if (shape instanceof Shape.Decimal decimal) {
            return Json.type("number")
                    .bound("minimum", decimal.min(), Long.MIN_VALUE)
                    .bound("maximum", decimal.max(), Long.MAX_VALUE);
        }
        if (shape instanceof Shape.Chars chars) {
            return chars.refersTo()
                    .map(this::idOf)
                    .orElseGet(() -> Json.type("string"))
                    .bound("minLength", chars.min(), 0)
                    .bound("maxLength", chars.max(), Integer.MAX_VALUE);
        }
        if (shape instanceof Shape.Choice choice) {
            return Json.type("string").words("enum", choice.constants().keySet());
        }
        return shape instanceof Shape.Flag ? Json.type("boolean") : new Json();
    }

    /** A record is defined once and referred to, as it may contain itself. */
    private Json defined(Shape.Struct struct, boolean partial, Map<String, Json> keys) {
        String name = struct.type().getName().replace('$', '.')
                + (keys.isEmpty() ? "" : "-case")
                + (partial ? "-partial" : "");
        if (definitions.putIfAbsent(name, new Json()) == null) {
            definitions.put(name, object(struct, partial, keys));
        }
        return new Json().objects("allOf", List.of(new Json().with("$ref", "#/definitions/" + name)));
    }

    private static Json orNull(Json schema) {
        return new Json().objects("anyOf", List.of(schema, Json.type("null")));
    }
}
