package dev.stoa.data.schema;

import dev.stoa.api.content.ContentType;
import dev.stoa.api.host.Printable;
import dev.stoa.api.mapping.Shape;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.json.ValueJson;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The reference for a mode's pack authors, in Markdown: a table of fields for each content type. */
public final class ContentReference {
    private final Map<Class<?>, String> typeNames = new HashMap<>();
    private final Set<Class<?>> met = new HashSet<>();
    private final Deque<Map.Entry<String, Shape.Struct>> sections = new ArrayDeque<>();

    private final List<Class<? extends Record>> subtypes;

    private ContentReference(GameMode mode) {
        subtypes = mode.subtypes();
        for (ContentType type : mode.contentTypes()) {
            typeNames.put(type.record(), type.name());
            section("`" + type.name() + "`", new Shape.Struct(type.record()));
        }
    }

    public static String of(GameMode mode) {
        ContentReference reference = new ContentReference(mode);
        List<String> lines =
                new ArrayList<>(List.of("# Content for " + mode.info().title()));
        while (!reference.sections.isEmpty()) {
            Map.Entry<String, Shape.Struct> section = reference.sections.remove();
            lines.addAll(List.of("", "## " + section.getKey(), ""));
            if (!section.getValue().doc().isEmpty()) {
                lines.addAll(List.of(section.getValue().doc(), ""));
            }
            lines.addAll(List.of("| Field | Takes | If left out | Meaning |", "|---|---|---|---|"));
            section.getValue().fields().forEach(field -> lines.add(reference.row(field)));
        }
        return lines.stream().map(Printable::line).collect(Collectors.joining("\n", "", "\n"));
    }

    private String row(Shape.Field field) {
        String absent = field.required()
                ? "required"
                : field.fallback()
                        .map(value -> "`" + ValueJson.line(value) + "`")
                        .orElse("none");
        return "| `" + field.name() + "` | " + describe(field.shape()) + " | " + absent + " | "
                + field.doc().replace("|", "\\|") + " |";
    }

    private String describe(Shape declared) {
        Shape shape = declared instanceof Shape.Open open ? open.among(subtypes) : declared;
        if (shape instanceof Shape.Whole whole) {
            return "whole number" + range(whole.min(), whole.max());
        }
        if (shape instanceof Shape.Decimal decimal) {
            return "number" + range(decimal.min(), decimal.max());
        }
        if (shape instanceof Shape.Chars chars) {
            return chars.refersTo()
                    .map(type -> "`" + typeNames.getOrDefault(type, type.getSimpleName()) + "` id")
                    .orElse("text" + size(chars.min(), chars.max(), "characters"));
        }
        if (shape instanceof Shape.Choice choice) {
            return quoted(choice.constants().keySet());
        }
        if (shape instanceof Shape.ListOf list) {
            return "list" + size(list.min(), list.max(), "items") + ", each: " + describe(list.item());
        }
        if (shape instanceof Shape.MapOf map) {
            return "object; keys: " + describe(map.key()) + "; values: " + describe(map.value());
        }
        if (shape instanceof Shape.Struct struct) {
            section(struct.type().getSimpleName(), struct);
            return struct.type().getSimpleName();
        }
        if (shape instanceof Shape.Union union) {
            union.cases().forEach((name, struct) -> section("An object with `\"type\": \"" + name + "\"`", struct));
            return "object whose `type` is " + quoted(union.cases().keySet());
        }
        return shape instanceof Shape.Flag ? "`true`, `false`" : "any value";
    }

    private void section(String title, Shape.Struct struct) {
        if (met.add(struct.type())) {
            sections.add(Map.entry(title, struct));
        }
    }

    private static String quoted(Set<String> words) {
        return words.stream().map(word -> "`" + word + "`").collect(Collectors.joining(", "));
    }

    private static String range(long min, long max) {
        return (min <= Integer.MIN_VALUE ? "" : " from " + min) + (max >= Integer.MAX_VALUE ? "" : " up to " + max);
    }

    private static String size(int min, int max, String unit) {
        String range = range(min == 0 ? Integer.MIN_VALUE : min, max);
        return range.isEmpty() ? "" : " (" + unit + ":" + range + ")";
    }
}
