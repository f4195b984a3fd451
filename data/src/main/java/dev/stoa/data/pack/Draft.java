package dev.stoa.data.pack;

import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Reading;
import dev.stoa.data.json.Node;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An entry while the packs are being merged. */
final class Draft {
    final Change definition;
    final Pack owner;
    Node.Fields fields;

    /** The last pack that changed it. */
    Pack editor;

    /** False while what it extends is missing, when its own fields alone would only mislead. */
    boolean whole;

    Optional<Entry> entry = Optional.empty();
    List<Reading.Reference> references = List.of();
    final List<Patch> patches = new ArrayList<>(0);

    Draft(Change definition, Pack owner) {
        this.definition = definition;
        this.owner = owner;
        this.fields = definition.fields();
        this.editor = owner;
        this.whole = definition.parent().isEmpty();
    }

    String label() {
        return definition.type().name() + " " + Problem.quote(definition.id());
    }

    ResolvedEntry resolved() {
        return new ResolvedEntry(
                definition.type().name(),
                definition.id(),
                owner.info().id(),
                patches.stream()
                        .map(patch -> patch.pack().info().id())
                        .distinct()
                        .toList(),
                entry.orElseThrow());
    }
}
