package dev.stoa.data.schema;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.mapping.Shape;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.json.ValueJson;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JSON Schema of a file that holds one entry or a list of them. It keeps to draft 7, which editors know best. */
public final class ContentSchema {
    private ContentSchema() {}

    /** The content supplies the ids that an editor offers. */
    public static String of(GameMode mode, Content content) {
        ShapeSchemas shapes = new ShapeSchemas(content, mode.subtypes());
        Map<String, SchemaBuilder> types = new LinkedHashMap<>();
        mode.contentTypes().forEach(type -> types.put(type.name(), entryOf(type, shapes)));
        SchemaBuilder entry = ShapeSchemas.byType(types).words("required", List.of("type", "id"));
        SchemaBuilder toEntry = new SchemaBuilder().with("$ref", "#/definitions/entry");
        SchemaBuilder schema = new SchemaBuilder()
                .with("$schema", "http://json-schema.org/draft-07/schema#")
                .with("title", "Content for " + mode.info().title())
                // VS Code reads these two, and other editors pass over them.
                .with("allowComments", true)
                .with("allowTrailingCommas", true)
                .objects("anyOf", List.of(toEntry, SchemaBuilder.type("array").with("items", toEntry)))
                .with("definitions", shapes.definitions().with("entry", entry));
        return ValueJson.pretty(schema.value()) + "\n";
    }

    private static SchemaBuilder entryOf(ContentType type, ShapeSchemas shapes) {
        Shape.Struct struct = new Shape.Struct(type.record());
        Map<String, SchemaBuilder> keys = Map.of(
                "$schema", SchemaBuilder.type("string"),
                "type", SchemaBuilder.type("string").with("description", struct.doc()),
                "id",
                        SchemaBuilder.type("string")
                                .with("pattern", "^[^\\s:,+=]+$")
                                .with("description", "Letters, digits, '-', '_' and '.'; unique within the type."),
                "extends",
                        shapes.idOf(type.record())
                                .with("description", "An entry of the same type whose fields this one starts from."),
                "patch",
                        SchemaBuilder.type("boolean")
                                .with("description", "Changes the given fields of the entry that has this id."),
                "remove", SchemaBuilder.type("boolean").with("description", "Removes the entry that has this id."));
        SchemaBuilder yes = new SchemaBuilder().with("const", true);
        List<SchemaBuilder> partial = List.of(
                ShapeSchemas.has("extends", SchemaBuilder.type("string")),
                ShapeSchemas.has("patch", yes),
                ShapeSchemas.has("remove", yes));
        return new SchemaBuilder()
                .with("if", new SchemaBuilder().objects("anyOf", partial))
                .with("then", shapes.object(struct, true, keys))
                .with("else", shapes.object(struct, false, keys));
    }
}
