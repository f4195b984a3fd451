package dev.stoa.data.pack;

import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Reading;
import dev.stoa.data.json.SourceNode;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An entry while the packs are being merged. */
final class MergedEntry {
    final EntryChange definition;
    final Pack owner;
    SourceNode.Fields fields;

    /** The last pack that changed it. */
    Pack editor;

    /** False while what it extends is missing, when its own fields alone would only mislead. */
    boolean whole;

    Optional<Entry> entry = Optional.empty();
    List<Reading.Reference> references = List.of();
    final List<AppliedPatch> patches = new ArrayList<>(0);

    MergedEntry(EntryChange definition, Pack owner) {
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
