package dev.stoa.data.pack;

import dev.stoa.api.mapping.Shape;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Lays the fields of a patch, or of an entry that extends another, over those that were there. */
final class Overlay {
    private Overlay() {}

    /** Objects merge field by field, unless they are of different types. Lists and all else are replaced. */
    static Node.Fields of(Node.Fields under, Node.Fields over) {
        Map<String, Node.Member> members = new LinkedHashMap<>(under.members());
        over.members().forEach((name, member) -> members.merge(name, member, Overlay::member));
        return new Node.Fields(over.place(), members);
    }

    private static Node.Member member(Node.Member under, Node.Member over) {
        if (under.value() instanceof Node.Fields old && over.value() instanceof Node.Fields given) {
            Optional<Value> type = given.get(Shape.Union.TAG).map(Node::value);
            if (type.isEmpty() || type.equals(old.get(Shape.Union.TAG).map(Node::value))) {
                return new Node.Member(over.namePlace(), of(old, given));
            }
        }
        return over;
    }
}
