package dev.stoa.data.pack;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.mapping.Reading;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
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
final class PackMerger {
    /** Of one entry; each is compared with every other. */
    private static final int MOST_PATCHES_COMPARED = 50;

    private final GameMode mode;
    private final List<Pack> packs;
    private final EntryIndex index;
    private final Map<Pack, ProblemCollector> problems = new HashMap<>();

    /** The entries of the {@code optional} packs give way to the other packs. */
    PackMerger(GameMode mode, List<Pack> packs, Set<Pack> optional) {
        List<ContentType> declared = mode.contentTypes();
        this.mode = mode;
        this.packs = List.copyOf(packs);
        this.index = new EntryIndex(declared, optional);
        Map<String, ContentType> types = new LinkedHashMap<>();
        declared.forEach(type -> types.put(type.name(), type));
        for (Pack pack : packs) {
            ProblemCollector found = findingsOf(pack);
            found.during(() -> {
                pack.body().problems().forEach(found);
                new PackApplier(pack, index, mode.subtypes(), found).apply(types);
            });
        }
        boolean dropping = !optional.isEmpty();
        while (dropping) {
            dropping = dropDangling() || dropUnplayable();
        }
        Set<Pack> overwhelmed = new HashSet<>();
        for (MergedEntry merged : index.all()) {
            danglingIn(merged).forEach(reference -> reportDangling(merged, reference, overwhelmed));
        }
    }

    /** Drops the optional entries that name a removed one, and returns whether there were any. */
    private boolean dropDangling() {
        boolean any = false;
        for (MergedEntry merged : index.all()) {
            Optional<Reading.Reference> lost = danglingIn(merged)
                    .filter(reference -> index.removals(reference.type()).containsKey(reference.id()))
                    .findFirst();
            if (index.givesWay(merged) && lost.isPresent()) {
                String id = lost.get().id();
                index.drop(
                        merged,
                        Objects.requireNonNull(index.removals(lost.get().type()).get(id)),
                        "It needs " + Problem.quote(id) + ".");
                any = true;
            }
        }
        return any;
    }

    /** Drops the optional entries that the mode can no longer play, and returns whether there were any. */
    private boolean dropUnplayable() {
        if (firstBroken().isPresent()
                || index.all().stream().flatMap(this::danglingIn).findAny().isPresent()) {
            return false;
        }
        int before = index.all().size();
        Pack last = packs.get(packs.size() - 1);
        for (Flaw flaw : ModeReview.of(() -> mode.review(result().content()))) {
            draftOf(flaw)
                    .filter(index::givesWay)
                    .ifPresent(
                            merged -> index.drop(merged, new EntryIndex.Removal(last, last.place()), flaw.message()));
        }
        return index.all().size() < before;
    }

    private Stream<Reading.Reference> danglingIn(MergedEntry merged) {
        return merged.references.stream()
                .filter(reference -> !index.of(reference.type()).containsKey(reference.id()));
    }

    private Optional<MergedEntry> draftOf(Flaw flaw) {
        return flaw.entry().map(entry -> index.of(entry.getClass()).get(entry.id()));
    }

    /** A pack that removes what an earlier entry names is at fault, and not that entry. */
    private void reportDangling(MergedEntry merged, Reading.Reference reference, Set<Pack> overwhelmed) {
        SourceLocation location = merged.fields.locate(reference.path(), false);
        EntryIndex.Removal removal = index.removals(reference.type()).get(reference.id());
        Pack culprit = removal != null && packs.indexOf(removal.pack()) > packs.indexOf(merged.editor)
                ? removal.pack()
                : merged.editor;
        ProblemCollector found = findingsOf(culprit);
        Runnable report = removal == null || culprit.equals(merged.editor)
                ? () -> index.reportMissing(reference.type(), reference.id(), "", location, found)
                : () -> found.add(
                        removal.place(),
                        Problem.quote(reference.id()) + " cannot be removed while the " + merged.label()
                                + " names it, at " + location + "; patch or remove that too.");
        if (!overwhelmed.contains(culprit) && !found.during(report)) {
            overwhelmed.add(culprit);
        }
    }

    private ProblemCollector findingsOf(Pack pack) {
        return problems.computeIfAbsent(pack, unused -> new ProblemCollector());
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
                index.all().stream().map(MergedEntry::resolved).toList();
        return new LoadedContent(
                Content.of(entries.stream().map(ResolvedEntry::entry).toList()),
                entries,
                packs.stream().map(Pack::info).toList());
    }

    /** What is doubtful about a pack's entries, though they can be played. */
    List<Problem> notesOf(Pack pack) {
        List<Problem> notes = new ArrayList<>(index.notesOf(pack));
        index.all().forEach(merged -> notes.addAll(clashesOf(merged, pack)));

        return notes;
    }

    private static List<Problem> clashesOf(MergedEntry merged, Pack pack) {
        List<Problem> notes = new ArrayList<>();
        List<AppliedPatch> patches = merged.patches.subList(
                Math.max(0, merged.patches.size() - MOST_PATCHES_COMPARED), merged.patches.size());
        for (int i = 0; i < patches.size(); i++) {
            AppliedPatch later = patches.get(i);
            patches.subList(0, i).stream()
                    .filter(earlier ->
                            earlier.pack().equals(pack) || later.pack().equals(pack))
                    .flatMap(earlier -> earlier.clashesWith(later).stream())
                    .forEach(clash -> notes.add(new Problem(
                            clash.later(),
                            "The " + Problem.quote(clash.field()) + " of the " + merged.label() + " is also patched at "
                                    + clash.earlier() + ". This patch, of the pack "
                                    + Problem.quote(later.pack().info().id()) + ", comes later and wins.")));
        }
        return notes;
    }

    /** Whether a pack was the last to write a flaw's entry. */
    boolean wrote(Pack pack, Flaw flaw) {
        return draftOf(flaw).filter(merged -> merged.editor.equals(pack)).isPresent();
    }

    /** Places a flaw at its entry if the pack wrote that entry, and otherwise at the pack. */
    Problem explain(Flaw flaw, Pack culprit) {
        Optional<MergedEntry> merged = draftOf(flaw);
        if (wrote(culprit, flaw)) {
            return new Problem(merged.orElseThrow().fields.place(), flaw.message());
        }
        String subject = merged.map(known -> "the " + known.label() + " at " + known.fields.place())
                .orElse("the game");
        return new Problem(culprit.place(), "With this pack, " + subject + " cannot be played. " + flaw.message());
    }
}
