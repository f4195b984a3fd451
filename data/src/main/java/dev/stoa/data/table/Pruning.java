package dev.stoa.data.table;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Reading;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.pack.ResolvedEntry;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the entries that cannot stay in some content, and those that then cannot stay without them. */
final class Pruning {
    private Pruning() {}

    /** Returns each entry that has to go, with a sentence that says why. */
    static Map<ResolvedEntry, String> of(GameMode mode, List<ResolvedEntry> entries) {
        Map<ResolvedEntry, String> dropped = new LinkedHashMap<>();
        Map<Entry, ResolvedEntry> left = new LinkedHashMap<>();
        entries.forEach(entry -> left.put(entry.entry(), entry));
        while (true) {
            Content content = Content.of(List.copyOf(left.keySet()));
            List<Flaw> flaws = dangling(left.keySet(), content);
            int before = left.size();
            for (Flaw flaw : flaws.isEmpty() ? mode.review(content) : flaws) {
                flaw.entry().map(left::remove).ifPresent(entry -> dropped.put(entry, flaw.message()));
            }
            if (left.size() == before) {
                return dropped;
            }
        }
    }

    private static List<Flaw> dangling(Set<Entry> entries, Content content) {
        List<Flaw> flaws = new ArrayList<>();
        for (Entry entry : entries) {
            for (Reading.Reference reference : Mapper.inspect(Mapper.write((Record) entry), entry.getClass())
                    .references()) {
                if (content.find(reference.type().asSubclass(Entry.class), reference.id())
                        .isEmpty()) {
                    flaws.add(Flaw.in(
                            entry, "It needs " + Problem.quote(reference.id()) + ", which is not in the game."));
                }
            }
        }
        return flaws;
    }
}
