package dev.stoa.data.pack;

import dev.stoa.api.content.ContentType;
import dev.stoa.api.mapping.Shape;
import dev.stoa.api.text.Spelling;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.SourceNode;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What one object in a pack asks for: a new entry, a patch or a removal.
 *
 * @param fields the object without the keys that steer the merge
 */
record EntryChange(Kind kind, ContentType type, String id, Optional<Parent> parent, SourceNode.Fields fields) {
    private static final List<String> KEYS = List.of("type", "id", "extends", "patch", "remove");
    private static final Set<String> STEERING = Set.of("type", "extends", "patch", "remove", "$schema");

    enum Kind {
        DEFINE,
        PATCH,
        REMOVE
    }

    record Parent(String id, SourceLocation place) {}

    SourceLocation idPlace() {
        return fields.locate(List.of("id"), false);
    }

    static Optional<EntryChange> read(
            SourceNode.Fields object, Map<String, ContentType> types, ProblemCollector findings) {
        Keys keys = new Keys(object, findings);
        Optional<ContentType> type = keys.required("type").flatMap(name -> {
            if (!types.containsKey(name)) {
                keys.refuse("type", "There is no type " + Problem.quote(name) + Spelling.choices(name, types.keySet()));
            }
            return Optional.ofNullable(types.get(name));
        });
        Optional<String> id = keys.required("id");
        id.flatMap(given -> Ids.check(given, keys.place("id"))).ifPresent(findings);
        Optional<Parent> parent = keys.text("extends").map(name -> new Parent(name, keys.place("extends")));
        boolean patch = keys.flag("patch");
        boolean remove = keys.flag("remove");
        if (remove && patch) {
            keys.refuse("patch", "An entry cannot be both patched and removed.");
        } else if (parent.isPresent() && (remove || patch)) {
            keys.refuse("extends", "Only a new entry can extend another; this one is patched or removed.");
        }
        if (type.isEmpty() || id.isEmpty() || keys.misspelt(type.get())) {
            return Optional.empty();
        }
        Kind kind = remove ? Kind.REMOVE : patch ? Kind.PATCH : Kind.DEFINE;
        return Optional.of(new EntryChange(kind, type.get(), id.get(), parent, object.without(STEERING)));
    }

    private record Keys(SourceNode.Fields object, ProblemCollector findings) {
        Optional<String> required(String key) {
            if (value(key).isEmpty()) {
                Spelling.nearest(key, object.members().keySet())
                        .filter(typed -> !typed.equals(key))
                        .ifPresentOrElse(
                                typed -> suggest(typed, key),
                                () -> findings.add(
                                        object.place(), "The field '" + key + "' is missing; every entry has one."));
            }
            return text(key);
        }

        Optional<String> text(String key) {
            Optional<Value> value = value(key);
            if (value.orElse(null) instanceof Value.Chars chars) {
                return Optional.of(chars.value());
            }
            value.ifPresent(wrong -> refuse(key, "'" + key + "' must be text in quotes."));
            return Optional.empty();
        }

        boolean flag(String key) {
            Optional<Value> value = value(key);
            if (value.orElse(null) instanceof Value.Flag flag) {
                return flag.value();
            }
            value.ifPresent(wrong -> refuse(key, "'" + key + "' must be true or false, without quotes."));
            return value.isPresent();
        }

        /** With a misspelt "extends" or "patch", every field that the entry leaves out would be reported too. */
        boolean misspelt(ContentType type) {
            List<String> known = new ArrayList<>();
            new Shape.Struct(type.record()).fields().forEach(field -> known.add(field.name()));
            known.addAll(KEYS);
            boolean any = false;
            for (String typed : object.members().keySet()) {
                if (!known.contains(typed)) {
                    Optional<String> meant = Spelling.nearest(typed, known)
                            .filter(key -> KEYS.contains(key) && value(key).isEmpty());
                    meant.ifPresent(key -> suggest(typed, key));
                    any |= meant.isPresent();
                }
            }
            return any;
        }

        void refuse(String key, String message) {
            findings.add(place(key), message);
        }

        SourceLocation place(String key) {
            return object.locate(List.of(key), false);
        }

        private void suggest(String typed, String key) {
            findings.add(
                    object.locate(List.of(typed), true),
                    "There is no field " + Problem.quote(typed) + "; did you mean '" + key + "'?");
        }

        private Optional<Value> value(String key) {
            return object.get(key)
                    .filter(node -> !(node instanceof SourceNode.Null))
                    .map(SourceNode::value);
        }
    }
}
