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
    private final List<Class<? extends Record>> subtypes;
    private final Map<String, SchemaBuilder> definitions = new TreeMap<>();

    ShapeSchemas(Content content, List<Class<? extends Record>> subtypes) {
        this.subtypes = subtypes;
        this.content = content;
    }

    SchemaBuilder definitions() {
        SchemaBuilder all = new SchemaBuilder();
        definitions.forEach(all::with);
        return all;
    }

    /** Describes a record, which may also have the given keys. */
    SchemaBuilder object(Shape.Struct struct, boolean partial, Map<String, SchemaBuilder> keys) {
        SchemaBuilder properties = new SchemaBuilder();
        List<String> required = new ArrayList<>();
        for (Shape.Field field : struct.fields()) {
            SchemaBuilder schema = of(field.shape(), partial);
            SchemaBuilder property =
                    (partial || !field.required() ? orNull(schema) : schema).with("description", field.doc());
            field.fallback().ifPresent(value -> property.with("default", value));
            properties.with(field.name(), property);
            if (field.required() && !partial) {
                required.add(field.name());
            }
        }
        new TreeMap<>(keys).forEach(properties::with);
        return SchemaBuilder.type("object")
                .with("description", struct.doc())
                .with("properties", properties)
                .words("required", required)
                .with("additionalProperties", false);
    }

    /** Offers the ids of a type for completion, without forbidding those of other packs. */
    SchemaBuilder idOf(Class<?> record) {
        List<String> ids = Entry.class.isAssignableFrom(record)
                ? content.all(record.asSubclass(Entry.class)).stream()
                        .map(Entry::id)
                        .limit(MOST_SUGGESTED_IDS)
                        .toList()
                : List.of();
        return SchemaBuilder.type("string").words("examples", ids);
    }

    /** Picks a schema by an object's {@code type}, so that an editor complains of one case and not of all. */
    static SchemaBuilder byType(Map<String, SchemaBuilder> cases) {
        List<SchemaBuilder> choices = new ArrayList<>();
        cases.forEach((name, schema) -> choices.add(new SchemaBuilder()
                .with("if", has(Shape.Union.TAG, new SchemaBuilder().with("const", name)))
                .with("then", schema)));
        return SchemaBuilder.type("object")
                .with(
                        "properties",
                        new SchemaBuilder()
                                .with(
                                        Shape.Union.TAG,
                                        SchemaBuilder.type("string").words("enum", cases.keySet())))
                .objects("allOf", choices);
    }

    static SchemaBuilder has(String key, SchemaBuilder value) {
        return new SchemaBuilder()
                .with("properties", new SchemaBuilder().with(key, value))
                .words("required", List.of(key));
    }

    private SchemaBuilder of(Shape shape, boolean partial) {
        if (shape instanceof Shape.Open open) {
            return of(open.among(subtypes), partial);
        }
        if (shape instanceof Shape.Struct struct) {
            return defined(struct, partial, Map.of());
        }
        if (shape instanceof Shape.Union union) {
            Map<String, SchemaBuilder> cases = new LinkedHashMap<>();
            union.cases()
                    .forEach((name, struct) -> cases.put(
                            name, defined(struct, partial, Map.of(Shape.Union.TAG, SchemaBuilder.type("string")))));
            return byType(cases).words("required", partial ? List.of() : List.of(Shape.Union.TAG));
        }
        if (shape instanceof Shape.ListOf list) {
            return SchemaBuilder.type("array")
                    .with("items", of(list.item(), false))
                    .bound("minItems", list.min(), 0)
                    .bound("maxItems", list.max(), Integer.MAX_VALUE);
        }
        if (shape instanceof Shape.MapOf map) {
            SchemaBuilder value = of(map.value(), partial);
            return SchemaBuilder.type("object")
                    .with("propertyNames", of(map.key(), false))
                    .with("additionalProperties", partial ? orNull(value) : value)
                    .bound("minProperties", partial ? 0 : map.min(), 0)
                    .bound("maxProperties", map.max(), Integer.MAX_VALUE);
        }
        return scalar(shape);
    }

    private SchemaBuilder scalar(Shape shape) {
        if (shape instanceof Shape.Whole whole) {
            return SchemaBuilder.type("integer")
                    .bound("minimum", whole.min(), Long.MIN_VALUE)
                    .bound("maximum", whole.max(), Long.MAX_VALUE);
        }
        if (shape instanceof Shape.Decimal decimal) {
            return SchemaBuilder.type("number")
                    .bound("minimum", decimal.min(), Long.MIN_VALUE)
                    .bound("maximum", decimal.max(), Long.MAX_VALUE);
        }
        if (shape instanceof Shape.Chars chars) {
            return chars.refersTo()
                    .map(this::idOf)
                    .orElseGet(() -> SchemaBuilder.type("string"))
                    .bound("minLength", chars.min(), 0)
                    .bound("maxLength", chars.max(), Integer.MAX_VALUE);
        }
        if (shape instanceof Shape.Choice choice) {
            return SchemaBuilder.type("string").words("enum", choice.constants().keySet());
        }
        return shape instanceof Shape.Flag ? SchemaBuilder.type("boolean") : new SchemaBuilder();
    }

    /** A record is defined once and referred to, as it may contain itself. */
    private SchemaBuilder defined(Shape.Struct struct, boolean partial, Map<String, SchemaBuilder> keys) {
        String name = struct.type().getName().replace('$', '.')
                + (keys.isEmpty() ? "" : "-case")
                + (partial ? "-partial" : "");
        if (definitions.putIfAbsent(name, new SchemaBuilder()) == null) {
            definitions.put(name, object(struct, partial, keys));
        }
        return new SchemaBuilder().objects("allOf", List.of(new SchemaBuilder().with("$ref", "#/definitions/" + name)));
    }

    private static SchemaBuilder orNull(SchemaBuilder schema) {
        return new SchemaBuilder().objects("anyOf", List.of(schema, SchemaBuilder.type("null")));
    }
}
