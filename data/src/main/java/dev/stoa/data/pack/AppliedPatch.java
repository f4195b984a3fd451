package dev.stoa.data.pack;

import dev.stoa.data.json.SourceNode;
import dev.stoa.data.text.SourceLocation;
import java.util.ArrayList;
import java.util.List;

/** A patch that has been applied to an entry. */
record AppliedPatch(Pack pack, SourceNode.Fields fields) {
    /** One field that two patches give different values. */
    record Clash(String field, SourceLocation earlier, SourceLocation later) {}

    /** A pack that comes {@code after} another means to overrule it. */
    List<Clash> clashesWith(AppliedPatch later) {
        List<Clash> clashes = new ArrayList<>();
        if (!later.pack.after().contains(pack.info().id())) {
            compare("", fields, later.fields, clashes);
        }
        return clashes;
    }

    private static void compare(String path, SourceNode.Fields earlier, SourceNode.Fields later, List<Clash> clashes) {
        later.members().forEach((name, member) -> earlier.get(name).ifPresent(old -> {
            if (old instanceof SourceNode.Fields under && member.value() instanceof SourceNode.Fields over) {
                compare(path + name + ".", under, over, clashes);
            } else if (!old.value().equals(member.value().value())) {
                clashes.add(new Clash(path + name, old.place(), member.value().place()));
            }
        }));
    }
}
