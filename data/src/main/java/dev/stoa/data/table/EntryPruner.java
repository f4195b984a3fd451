package dev.stoa.data.table;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.pack.ReferenceChecker;
import dev.stoa.data.pack.ResolvedEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the entries that cannot stay in some content, and those that then cannot stay without them. */
final class EntryPruner {
    private EntryPruner() {}

    /** Returns each entry that has to go, with a sentence that says why. */
    static Map<ResolvedEntry, String> of(GameMode mode, List<ResolvedEntry> entries) {
        Map<ResolvedEntry, String> dropped = new LinkedHashMap<>();
        Map<Entry, ResolvedEntry> left = new LinkedHashMap<>();
        entries.forEach(entry -> left.put(entry.entry(), entry));
        while (true) {
            Content content = Content.of(List.copyOf(left.keySet()));
            List<Flaw> flaws = ReferenceChecker.dangling(mode, left.keySet(), content);
            int before = left.size();
            for (Flaw flaw : flaws.isEmpty() ? mode.review(content) : flaws) {
                flaw.entry().map(left::remove).ifPresent(entry -> dropped.put(entry, flaw.message()));
            }
            if (left.size() == before) {
                return dropped;
            }
        }
    }
}
