package dev.stoa.data.pack;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.mapping.Reading;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.text.Place;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One attempt at making content of some packs, in a given order. It goes on past problems, to find them all. */
final class Merge {
    /** Of one entry; each is compared with every other. */
    private static final int MOST_PATCHES_COMPARED = 50;

    private final GameMode mode;
    private final List<Pack> packs;
    private final Catalogue catalogue;
    private final Map<Pack, Findings> findings = new HashMap<>();

    /** The entries of the {@code optional} packs give way to the other packs. */
    Merge(GameMode mode, List<Pack> packs, Set<Pack> optional) {
        List<ContentType> declared = mode.contentTypes();
        this.mode = mode;
        this.packs = List.copyOf(packs);
        this.catalogue = new Catalogue(declared, optional);
        Map<String, ContentType> types = new LinkedHashMap<>();
        declared.forEach(type -> types.put(type.name(), type));
        for (Pack pack : packs) {
            Findings found = findingsOf(pack);
            found.during(() -> {
                pack.body().problems().forEach(found);
                new Layer(pack, catalogue, found).apply(types);
            });
        }
        boolean dropping = !optional.isEmpty();
        while (dropping) {
            dropping = dropDangling() || dropUnplayable();
        }
        Set<Pack> overwhelmed = new HashSet<>();
        for (Draft draft : catalogue.all()) {
            danglingIn(draft).forEach(reference -> reportDangling(draft, reference, overwhelmed));
        }
    }

    /** Drops the optional entries that name a removed one, and returns whether there were any. */
    private boolean dropDangling() {
        boolean any = false;
        for (Draft draft : catalogue.all()) {
            Optional<Reading.Reference> lost = danglingIn(draft)
                    .filter(reference -> catalogue.removals(reference.type()).containsKey(reference.id()))
                    .findFirst();
            if (catalogue.givesWay(draft) && lost.isPresent()) {
                String id = lost.get().id();
                catalogue.drop(
                        draft,
                        Objects.requireNonNull(
                                catalogue.removals(lost.get().type()).get(id)),
                        "It needs " + Problem.quote(id) + ".");
                any = true;
            }
        }
        return any;
    }

    /** Drops the optional entries that the mode can no longer play, and returns whether there were any. */
    private boolean dropUnplayable() {
        if (firstBroken().isPresent()
                || catalogue.all().stream().flatMap(this::danglingIn).findAny().isPresent()) {
            return false;
        }
        int before = catalogue.all().size();
        Pack last = packs.get(packs.size() - 1);
        for (Flaw flaw : ModeReview.of(() -> mode.review(result().content()))) {
            draftOf(flaw)
                    .filter(catalogue::givesWay)
                    .ifPresent(
                            draft -> catalogue.drop(draft, new Catalogue.Removal(last, last.place()), flaw.message()));
        }
        return catalogue.all().size() < before;
    }

    private Stream<Reading.Reference> danglingIn(Draft draft) {
        return draft.references.stream()
                .filter(reference -> !catalogue.of(reference.type()).containsKey(reference.id()));
    }

    private Optional<Draft> draftOf(Flaw flaw) {
        return flaw.entry().map(entry -> catalogue.of(entry.getClass()).get(entry.id()));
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

    /** What is doubtful about a pack's entries, though they can be played. */
    List<Problem> notesOf(Pack pack) {
        List<Problem> notes = new ArrayList<>(catalogue.notesOf(pack));
        catalogue.all().forEach(draft -> notes.addAll(clashesOf(draft, pack)));
        for (Flaw doubt : ModeReview.of(() -> mode.notes(result().content()))) {
            Optional<Draft> draft = draftOf(doubt);
            if (draft.map(known -> known.editor).orElse(pack).equals(pack)) {
                notes.add(new Problem(draft.map(known -> known.fields.place()).orElse(pack.place()), doubt.message()));
            }
        }
        return notes;
    }

    private static List<Problem> clashesOf(Draft draft, Pack pack) {
        List<Problem> notes = new ArrayList<>();
        List<Patch> patches =
                draft.patches.subList(Math.max(0, draft.patches.size() - MOST_PATCHES_COMPARED), draft.patches.size());
        for (int i = 0; i < patches.size(); i++) {
            Patch later = patches.get(i);
            patches.subList(0, i).stream()
                    .filter(earlier ->
                            earlier.pack().equals(pack) || later.pack().equals(pack))
                    .flatMap(earlier -> earlier.clashesWith(later).stream())
                    .forEach(clash -> notes.add(new Problem(
                            clash.later(),
                            "The " + Problem.quote(clash.field()) + " of the " + draft.label() + " is also patched at "
                                    + clash.earlier() + ". This patch, of the pack "
                                    + Problem.quote(later.pack().info().id()) + ", comes later and wins.")));
        }
        return notes;
    }

    /** Places a flaw at its entry if the pack wrote that entry, and otherwise at the pack. */
    Problem explain(Flaw flaw, Pack culprit) {
        Optional<Draft> draft = draftOf(flaw);
        if (draft.isPresent() && draft.get().editor.equals(culprit)) {
            return new Problem(draft.get().fields.place(), flaw.message());
        }
        String subject = draft.map(known -> "the " + known.label() + " at " + known.fields.place())
                .orElse("the game");
        return new Problem(culprit.place(), "With this pack, " + subject + " cannot be played. " + flaw.message());
    }
}
