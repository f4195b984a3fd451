package dev.stoa.data.pack;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.mapping.Reading;
import dev.stoa.data.text.Place;
import dev.stoa.data.text.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One attempt at making content of some packs, in a given order. It goes on past problems, to find them all. */
final class Merge {
    private final List<Pack> packs;
    private final Catalogue catalogue;
    private final Map<Pack, Findings> findings = new HashMap<>();

    Merge(List<ContentType> declared, List<Pack> packs) {
        this.packs = List.copyOf(packs);
        this.catalogue = new Catalogue(declared);
        Map<String, ContentType> types = new LinkedHashMap<>();
        declared.forEach(type -> types.put(type.name(), type));
        for (Pack pack : packs) {
            Findings found = findingsOf(pack);
            found.during(() -> {
                pack.body().problems().forEach(found);
                new Layer(pack, catalogue, found).apply(types);
            });
        }
        Set<Pack> overwhelmed = new HashSet<>();
        for (Draft draft : catalogue.all()) {
            for (Reading.Reference reference : draft.references) {
                if (!catalogue.of(reference.type()).containsKey(reference.id())) {
                    reportDangling(draft, reference, overwhelmed);
                }
            }
        }
    }

    /** A pack that removes what an earlier entry names is at fault, and not that entry. */
    private void reportDangling(Draft draft, Reading.Reference reference, Set<Pack> overwhelmed) {
        Place place = draft.fields.locate(reference.path(), false);
        Catalogue.Removal removal = catalogue.removals(reference.type()).get(reference.id());
        Pack culprit = removal != null && packs.indexOf(removal.pack()) > packs.indexOf(draft.editor)
                ? removal.pack()
                : draft.editor;
        Findings found = findingsOf(culprit);
        Runnable report = removal == null || culprit.equals(draft.editor)
                ? () -> catalogue.reportMissing(reference.type(), reference.id(), "", place, found)
                : () -> found.add(
                        removal.place(),
                        Problem.quote(reference.id()) + " cannot be removed while the " + draft.label()
                                + " names it, at " + place + "; patch or remove that too.");
        if (!overwhelmed.contains(culprit) && !found.during(report)) {
            overwhelmed.add(culprit);
        }
    }

    private Findings findingsOf(Pack pack) {
        return findings.computeIfAbsent(pack, unused -> new Findings());
    }

    List<Problem> problemsOf(Pack pack) {
        return findingsOf(pack).sorted();
    }

    Optional<Pack> firstBroken() {
        return packs.stream().filter(pack -> !problemsOf(pack).isEmpty()).findFirst();
    }

    /** Only for a merge in which no pack is broken. */
    LoadedContent result() {
        List<ResolvedEntry> entries =
                catalogue.all().stream().map(Draft::resolved).toList();
        return new LoadedContent(
                Content.of(entries.stream().map(ResolvedEntry::entry).toList()),
                entries,
                packs.stream().map(Pack::info).toList());
    }

    /** Places a flaw at its entry if the pack wrote that entry, and otherwise at the pack. */
    Problem explain(Flaw flaw, Pack culprit) {
        Optional<Draft> draft =
                flaw.entry().map(entry -> catalogue.of(entry.getClass()).get(entry.id()));
        if (draft.isPresent() && draft.get().editor.equals(culprit)) {
            return new Problem(draft.get().fields.place(), flaw.message());
        }
        String subject = draft.map(known -> "the " + known.label() + " at " + known.fields.place())
                .orElse("the game");
        return new Problem(culprit.place(), "With this pack, " + subject + " cannot be played. " + flaw.message());
    }
}
