package dev.stoa.data.json;

import dev.stoa.api.value.Value;
import dev.stoa.data.text.SourceLocation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A JSON value that knows where it was written. */
public sealed interface SourceNode {
    SourceLocation place();

    /** A field's value, and where its name stands. */
    record Member(SourceLocation namePlace, SourceNode value) {}

    record Fields(SourceLocation place, Map<String, Member> members) implements SourceNode {
        public Optional<SourceNode> get(String name) {
            return Optional.ofNullable(members.get(name)).map(Member::value);
        }

        public Optional<String> text(String name) {
            return get(name).orElse(null) instanceof Scalar scalar && scalar.value() instanceof Value.Chars chars
                    ? Optional.of(chars.value())
                    : Optional.empty();
        }

        public Fields without(Set<String> names) {
            Map<String, Member> kept = new LinkedHashMap<>(members);
            names.forEach(kept::remove);
            return new Fields(place, kept);
        }
    }

    record Items(SourceLocation place, List<SourceNode> items) implements SourceNode {}

    record Scalar(SourceLocation place, Value value) implements SourceNode {}

    /** A field set to null, which counts as left out. A list never holds one. */
    record Null(SourceLocation place) implements SourceNode {}

    /** Returns the plain value, without places and without null fields. */
    default Value value() {
        if (this instanceof Items list) {
            return new Value.Items(list.items().stream().map(SourceNode::value).toList());
        }
        Map<String, Value> fields = new LinkedHashMap<>();
        if (this instanceof Fields object) {
            object.members().forEach((name, member) -> {
                if (!(member.value() instanceof Null)) {
                    fields.put(name, member.value().value());
                }
            });
        }
        return new Value.Fields(fields);
    }

    /** Counts this value and all within it. */
    default int size() {
        int size = 1;
        if (this instanceof Items list) {
            for (SourceNode item : list.items()) {
                size += item.size();
            }
        } else if (this instanceof Fields object) {
            for (Member member : object.members().values()) {
                size += member.value().size();
            }
        }
        return size;
    }

    /** Follows field names and list indexes as far as they lead, to a value or to the last field's name. */
    default SourceLocation locate(List<String> path, boolean name) {
        if (path.isEmpty()) {
            return place();
        }
        List<String> rest = path.subList(1, path.size());
        if (this instanceof Items list) {
            return list.items().get(Integer.parseInt(path.get(0))).locate(rest, name);
        }
        Member member = this instanceof Fields object ? object.members().get(path.get(0)) : null;
        if (member == null) {
            return place();
        }
        return name && rest.isEmpty() ? member.namePlace() : member.value().locate(rest, name);
    }
}
