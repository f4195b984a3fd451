package dev.stoa.data.pack;

import dev.stoa.data.json.SourceJsonReader;
import dev.stoa.data.json.SourceNode;
import dev.stoa.data.text.Quota;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Collects the entries of one pack's files. */
final class EntryFiles {
    private static final Set<String> IGNORED_KEYS = Set.of("$schema");
    private static final Pattern ID_FIELD = Pattern.compile("\\bid\\W{1,20}([\\p{L}\\p{M}\\p{N}_.-]{1,100})");

    private final PackTree tree;
    private final Quota values;
    private final ProblemCollector problems;
    private final Quota entries = PackLimits.entries();
    private final List<SourceNode.Fields> found = new ArrayList<>();
    private final Set<String> unread = new HashSet<>();

    EntryFiles(PackTree tree, Quota values, ProblemCollector problems) {
        this.tree = tree;
        this.values = values;
        this.problems = problems;
    }

    void read(String path) throws IOException {
        String text = tree.read(path);
        SourceJsonReader.Document document = SourceJsonReader.read(tree.nameOf(path), text, values, problems);
        if (!document.complete()) {
            ID_FIELD.matcher(text).results().forEach(match -> unread.add(match.group(1)));
        }
        for (SourceNode node : document.values()) {
            entries.spend(1, node.place());
            if (!(node instanceof SourceNode.Fields fields)) {
                problems.add(node.place(), "An entry must be an object in { }, with a type and an id.");
            } else if (!fields.members().keySet().equals(IGNORED_KEYS)) {
                found.add(fields);
            }
        }
    }

    List<SourceNode.Fields> found() {
        return found;
    }

    Set<String> unread() {
        if (!unread.isEmpty()) {
            found.forEach(entry -> entry.text("id").ifPresent(unread::remove));
        }
        return unread;
    }
}
