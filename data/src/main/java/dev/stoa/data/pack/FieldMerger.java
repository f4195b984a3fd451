package dev.stoa.data.pack;

import dev.stoa.api.mapping.Shape;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.SourceNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Lays the fields of a patch, or of an entry that extends another, over those that were there. */
final class FieldMerger {
    private FieldMerger() {}

    /** Objects merge field by field, unless they are of different types. Lists and all else are replaced. */
    static SourceNode.Fields of(SourceNode.Fields under, SourceNode.Fields over) {
        Map<String, SourceNode.Member> members = new LinkedHashMap<>(under.members());
        over.members().forEach((name, member) -> members.merge(name, member, FieldMerger::member));
        return new SourceNode.Fields(over.place(), members);
    }

    private static SourceNode.Member member(SourceNode.Member under, SourceNode.Member over) {
        if (under.value() instanceof SourceNode.Fields old && over.value() instanceof SourceNode.Fields given) {
            Optional<Value> type = given.get(Shape.Union.TAG).map(SourceNode::value);
            if (type.isEmpty() || type.equals(old.get(Shape.Union.TAG).map(SourceNode::value))) {
                return new SourceNode.Member(over.namePlace(), of(old, given));
            }
        }
        return over;
    }
}
