package dev.stoa.data.pack;

import dev.stoa.data.json.Node;
import dev.stoa.data.text.Place;
import java.util.ArrayList;
import java.util.List;

/** A patch that has been applied to an entry. */
record Patch(Pack pack, Node.Fields fields) {
    /** One field that two patches give different values. */
    record Clash(String field, Place earlier, Place later) {}

    /** A pack that comes {@code after} another means to overrule it. */
    List<Clash> clashesWith(Patch later) {
        List<Clash> clashes = new ArrayList<>();
        if (!later.pack.after().contains(pack.info().id())) {
            compare("", fields, later.fields, clashes);
        }
        return clashes;
    }

    private static void compare(String path, Node.Fields earlier, Node.Fields later, List<Clash> clashes) {
        later.members().forEach((name, member) -> earlier.get(name).ifPresent(old -> {
            if (old instanceof Node.Fields under && member.value() instanceof Node.Fields over) {
                compare(path + name + ".", under, over, clashes);
            } else if (!old.value().equals(member.value().value())) {
                clashes.add(new Clash(path + name, old.place(), member.value().place()));
            }
        }));
    }
}
