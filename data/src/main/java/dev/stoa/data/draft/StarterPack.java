package dev.stoa.data.draft;

import dev.stoa.api.value.Value;
import dev.stoa.data.pack.Ids;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.pack.ResolvedEntry;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Makes a small working pack for any mode, by copying one of the mode's own entries under a new id. */
public final class StarterPack {
    private StarterPack() {}

    /**
     * Tries first the types with the most entries in the mode's first pack, as those are what people add to. Later packs
     * do not count, so that a new one leaves the sample's file name as it was. If the mode accepts no copy, the pack
     * patches an entry with its own values; if it has no entries, the pack is empty.
     */
    public static PackDraft of(Supplier<PackDraft> blank, Predicate<PackDraft> works) {
        LoadedContent base = blank.get().base();
        Map<String, List<ResolvedEntry>> byType = base.entries().stream()
                .collect(Collectors.groupingBy(ResolvedEntry::type, LinkedHashMap::new, Collectors.toList()));
        List<ResolvedEntry> samples = byType.values().stream()
                .sorted(Comparator.comparingLong(entries -> -countInFirstPack(entries, base)))
                .map(entries -> Collections.min(entries, Comparator.comparingInt(StarterPack::fieldCount)))
                .toList();
        for (ResolvedEntry sample : samples) {
            PackDraft draft = blank.get();
            draft.addOne(sample.type(), copyOf(sample, draft.id()));
            if (works.test(draft)) {
                return draft;
            }
        }
        PackDraft draft = blank.get();
        samples.stream().findFirst().ifPresent(sample -> {
            Map<String, Value> patch = PackDraft.reference(sample.type(), sample.id());
            patch.put("patch", new Value.Flag(true));
            patch.putAll(PackDraft.written(sample.type(), sample.entry()));
            draft.addOne(sample.type(), patch);
        });
        return draft;
    }

    private static long countInFirstPack(List<ResolvedEntry> entries, LoadedContent base) {
        String first = base.packs().get(0).id();
        return entries.stream().filter(entry -> entry.pack().equals(first)).count();
    }

    /** The entry with the fewest fields is the most ordinary one. */
    private static int fieldCount(ResolvedEntry entry) {
        return PackDraft.written(entry.type(), entry.entry()).size();
    }

    private static Map<String, Value> copyOf(ResolvedEntry sample, String packId) {
        Map<String, Value> fields = PackDraft.written(sample.type(), sample.entry());
        fields.put("id", new Value.Chars(Ids.slug(packId, "my") + "-" + Ids.slug(sample.type(), "entry")));
        fields.computeIfPresent(
                "name", (key, name) -> name instanceof Value.Chars ? new Value.Chars("New " + sample.type()) : name);
        return fields;
    }
}
